// Compiles the Rust core to wasm, and writes it with its bindings to www/wasm/.

import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { WASM_TARGET, installPackages, installWasmTarget, root, run } from "./setup.mjs";

export function buildWasm() {
  installPackages();
  installWasmTarget();
  const flags = "--lib --crate-type cdylib --profile wasm --no-default-features --features wasm";
  run("cargo", "rustc", "--target", WASM_TARGET, ...flags.split(" "));

  const targets = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
  const compiled = join(targets, WASM_TARGET, "wasm/gridtrace.wasm");
  const shipped = join(root, "www/wasm/gridtrace_bg.wasm");
  if (existsSync(shipped) && statSync(shipped).mtimeMs > statSync(compiled).mtimeMs) return;
  run("cargo", "run", "--quiet", "--package", "xtask", "--", compiled, "www/wasm");
  // The optimiser takes longer than the compiler, so QUICK=1 leaves it out while developing.
  if (!process.env.QUICK) run("node_modules/.bin/wasm-opt", "-O2", shipped, "-o", shipped);
}
