// Installs whatever a fresh machine with rustup and Node still lacks.

import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const WASM_TARGET = "wasm32-unknown-unknown";

/** Runs a program in the project's root, and ends this process if it fails. @param {string} program @param {string[]} args */
export function run(program, ...args) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: "inherit" });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

export function installPackages() {
  const stamp = join(root, "node_modules/.package-lock.json");
  const lock = join(root, "package-lock.json");
  if (!existsSync(stamp) || statSync(stamp).mtimeMs < statSync(lock).mtimeMs) {
    run("npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund");
  }
}

export function installWasmTarget() {
  const query = ["--print", "target-libdir", "--target", WASM_TARGET];
  const { stdout } = spawnSync("rustc", query, { cwd: root, encoding: "utf8" });
  if (!existsSync(stdout?.trim() ?? "")) run("rustup", "target", "add", WASM_TARGET);
}

/** The first of these programs that is on the path. @param {string[]} names */
export function findProgram(...names) {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/games"];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function findChromium() {
  return process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome");
}
