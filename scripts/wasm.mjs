// Compiles the Rust core to wasm, and writes it to a folder with its bindings.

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

/** A build's name is that of its cargo feature and of its profile. */
export const PAGE = { name: "wasm", folder: "www/wasm" };
export const FORMATS = { name: "wasm-formats", folder: "www/wasm/formats" };
export const MODULE = { name: "module", folder: "npm/wasm" };

/** What cargo must be told to take the library as that build has it. */
export function cargoFlags({ name }) {
  return ["--lib", "--target", WASM_TARGET, "--no-default-features", "--features", name];
}

export function buildWasm(build = PAGE) {
  const { name, folder } = build;
  installPackages();
  installWasmTarget();
  run("cargo", "rustc", ...cargoFlags(build), "--crate-type", "cdylib", "--profile", name);

  // The optimiser takes longer than the compiler, so QUICK=1 leaves it out while developing.
  const optimise = !process.env.QUICK;
  const compiled = join(cargoTarget, WASM_TARGET, name, "gridtrace.wasm");
  const stamp = join(root, folder, "built-from.json");
  const source = JSON.stringify({ compiledAt: statSync(compiled).mtimeMs, optimise });
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === source) return;

  const shipped = join(folder, "gridtrace_bg.wasm");
  run("cargo", "run", "--quiet", "--package", "xtask", "--", compiled, folder);
  if (optimise) run("node_modules/.bin/wasm-opt", "-O2", shipped, "-o", shipped);
  writeFileSync(stamp, source);
}
