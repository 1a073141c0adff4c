// Compiles the Rust core to wasm, and writes it with its bindings to www/wasm/.

import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  WASM_TARGET,
  cargoTarget,
  installPackages,
  installWasmTarget,
  root,
  run,
} from "./setup.mjs";

/** What cargo needs to be told to build the library as the page uses it. */
export const WASM_FLAGS =
  `--lib --target ${WASM_TARGET} --no-default-features --features wasm`.split(" ");

export function buildWasm() {
  installPackages();
  installWasmTarget();
  run("cargo", "rustc", ...WASM_FLAGS, "--crate-type", "cdylib", "--profile", "wasm");

  // The optimiser takes longer than the compiler, so QUICK=1 leaves it out while developing.
  const optimise = !process.env.QUICK;
  const compiled = join(cargoTarget, WASM_TARGET, "wasm/gridtrace.wasm");
  const stamp = join(root, "www/wasm/built-from.json");
  const source = JSON.stringify({ compiledAt: statSync(compiled).mtimeMs, optimise });
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === source) return;

  const shipped = "www/wasm/gridtrace_bg.wasm";
  run("cargo", "run", "--quiet", "--package", "xtask", "--", compiled, "www/wasm");
  if (optimise) run("node_modules/.bin/wasm-opt", "-O2", shipped, "-o", shipped);
  writeFileSync(stamp, source);
}
