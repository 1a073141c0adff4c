// Knows a finished wasm build by the contents of its sources. Cargo goes by their dates, and so
// would compile again in a fresh clone, or whenever another build has used the same profile.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { root } from "./setup.mjs";

/** What decides a build, besides the files that the compiler reads. */
const SETTINGS = [
  ".cargo/config.toml",
  "Cargo.lock",
  "Cargo.toml",
  "node_modules/binaryen/package.json",
  "scripts/wasm.mjs",
  "xtask/src/main.rs",
];

function contents(file) {
  return existsSync(file) ? readFileSync(file) : Buffer.alloc(0);
}

function hashOf(files) {
  const compiler = execFileSync("rustc", ["--version"], { cwd: root });
  const hash = createHash("sha256").update(`${compiler}${process.env.RUSTFLAGS}`);
  for (const file of files) hash.update(`\0${file}\0`).update(contents(join(root, file)));
  return hash.digest("hex");
}

/** The files in a makefile rule from cargo, with their hash unless one changed after `started`. */
export function listSources(rule, started) {
  const [, ...paths] = rule.trim().split(/(?<!\\) /);
  const files = [...paths.map((path) => relative(root, path.replaceAll("\\ ", " "))), ...SETTINGS];
  const isSettled = files.every((file) => statSync(join(root, file)).mtimeMs <= started);
  return { files, hash: isSettled ? hashOf(files) : null };
}

export function stamp(cache, sources) {
  writeFileSync(join(cache, "sources.json"), JSON.stringify(sources));
}

export function isFresh(cache) {
  const file = join(cache, "sources.json");
  if (!existsSync(file)) return false;
  const { files, hash } = JSON.parse(readFileSync(file, "utf8"));
  return hash === hashOf(files);
}

/** Copies only what differs, since each write makes the development server reload the page. */
export function deliver(cache, folder) {
  for (const name of readdirSync(join(cache, "bound"))) {
    const [from, to] = [join(cache, "bound", name), join(root, folder, name)];
    if (!contents(from).equals(contents(to))) cpSync(from, to);
  }
}
