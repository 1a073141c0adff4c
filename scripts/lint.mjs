// `npm run lint` runs every formatter and linter, and lists those that found something.

import { attempt, run } from "./setup.mjs";
import { FORMATS, MODULE, PAGE, buildWasm, cargoFlags } from "./wasm.mjs";

const BUILDS = [PAGE, FORMATS, MODULE];
const CHECKS = [
  "cargo fmt --all --check",
  "cargo fmt --manifest-path fuzz/Cargo.toml --check",
  "cargo clippy --workspace --all-targets --all-features -- -D warnings",
  ...BUILDS.map((build) => `cargo clippy ${cargoFlags(build).join(" ")} -- -D warnings`),
  "cargo doc --no-deps --lib",
  "node_modules/.bin/prettier --check --log-level warn .",
  "node_modules/.bin/eslint --max-warnings 0 .",
  "node_modules/.bin/tsc --project .",
  "node_modules/.bin/tsc --project www/service-worker",
  "node_modules/.bin/tsc --project npm --noEmit",
];

if (!attempt("cargo", "fmt", "--version") || !attempt("cargo", "clippy", "--version")) {
  run("rustup", "component", "add", "rustfmt", "clippy");
}
// The TypeScript takes its types from the bindings.
for (const build of BUILDS) buildWasm(build);
process.env.RUSTDOCFLAGS = "-D warnings";

const failed = CHECKS.filter((check) => {
  console.log(`> ${check}`);
  return !attempt(...check.split(" "));
});
for (const check of failed) console.error(`Failed: ${check}`);
process.exitCode = failed.length === 0 ? 0 : 1;
