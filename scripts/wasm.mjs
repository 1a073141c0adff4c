// Compiles the Rust core to wasm, and writes each build to its folder with its bindings.

import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import {
  WASM_TARGET,
  cargoTarget,
  installPackages,
  installWasmTarget,
  root,
  runAside,
} from "./setup.mjs";

/** Each build's cargo feature and folder. The engine serves the page and the npm module alike. */
export const BUILDS = [
  { feature: "engine", folder: "www/wasm" },
  { feature: "paper", folder: "www/wasm/paper" },
];

const WASM_OPT = join(root, "node_modules/binaryen/bin/wasm-opt");

/** A `quick` build is large and slow, but ready in seconds. */
export async function buildWasm(builds = BUILDS, quick = Boolean(process.env.QUICK)) {
  installPackages();
  installWasmTarget();
  const tool = runAside("cargo", "build", "--quiet", "--profile", "tool", "--package", "xtask");
  const finishing = builds.map(async ({ feature, folder }) => {
    const [compiled] = await Promise.all([compile(feature, quick), tool]);
    cpSync(await bind(compiled, quick), join(root, folder), { recursive: true });
  });
  const failure = (await Promise.allSettled(finishing)).find(({ reason }) => reason);
  if (failure) throw failure.reason;
}

/** A profile for each build keeps their files apart, and lets them compile side by side. */
async function compile(feature, quick) {
  const profile = quick ? `${feature}-quick` : feature;
  const flags = ["--lib", "--crate-type", "cdylib", "--target", WASM_TARGET, "--profile", profile];
  const features = ["--no-default-features", "--features", feature];
  // Naming the checkout keeps it out of the module.
  await runAside("cargo", "rustc", ...flags, ...features, "--", `--remap-path-prefix=${root}=`);
  return join(cargoTarget, WASM_TARGET, profile, "gridtrace.wasm");
}

/** Gives the folder with the finished module and its JavaScript. The same module is bound once. */
async function bind(compiled, quick) {
  const hash = createHash("sha256").update(readFileSync(compiled)).digest("hex").slice(0, 16);
  const [all, unfinished] = ["bound", "binding"].map((name) => join(compiled, "..", name));
  if (existsSync(join(all, hash))) return join(all, hash);
  await runAside(join(cargoTarget, "tool/xtask"), compiled, unfinished);
  const shipped = join(unfinished, "gridtrace_bg.wasm");
  if (!quick) await runAside(process.execPath, WASM_OPT, "-O1", shipped, "-o", shipped);
  rmSync(all, { recursive: true, force: true });
  mkdirSync(all);
  renameSync(unfinished, join(all, hash));
  return join(all, hash);
}
