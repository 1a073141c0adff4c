// Compiles the Rust core to wasm, and writes each build to its folder with its bindings.

import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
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

const SOURCES = ["src", "locales/en", "xtask/src"];
const SETTINGS = [".cargo/config.toml", "Cargo.toml", "Cargo.lock", "scripts/wasm.mjs"];
const WASM_OPT = join(root, "node_modules/binaryen/bin/wasm-opt");

/** Both builds write to one file, so cargo cannot tell which of them is up to date. */
function hashOfSources() {
  const within = (folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((file) => join(folder, file));
  const hash = createHash("sha256");
  for (const file of [...SOURCES.flatMap(within).sort(), ...SETTINGS])
    if (statSync(join(root, file)).isFile())
      hash.update(file).update(readFileSync(join(root, file)));
  return hash.digest("hex").slice(0, 16);
}

/** A `quick` build is large and slow, but ready in seconds. */
export async function buildWasm(builds = BUILDS, quick = Boolean(process.env.QUICK)) {
  installPackages();
  const [profile, hash] = [quick ? "engine-quick" : "wasm", hashOfSources()];
  const jobs = builds.map((build) => {
    const work = join(cargoTarget, "wasm-builds", profile, build.feature);
    return { ...build, profile, quick, work, finished: join(work, hash) };
  });
  const stale = jobs.filter(({ finished }) => !existsSync(finished));
  if (stale.length > 0) await rebuild(stale);
  for (const { finished, folder } of jobs)
    cpSync(finished, join(root, folder), { recursive: true });
}

/** Cargo builds one at a time, so the other steps run beside it. */
async function rebuild(jobs) {
  installWasmTarget();
  const tool = runAside("cargo", "build", "--quiet", "--profile", "tool", "--package", "xtask");
  let compiling = Promise.resolve();
  const finishing = jobs.map(async (job) => {
    compiling = compiling.then(() => compile(job));
    await Promise.all([compiling, tool]);
    const bound = join(job.work, "bound");
    await runAside(join(cargoTarget, "tool/xtask"), join(job.work, "gridtrace.wasm"), bound);
    const shipped = join(bound, "gridtrace_bg.wasm");
    if (!job.quick) await runAside("node", WASM_OPT, "-O1", shipped, "-o", shipped);
    renameSync(bound, job.finished);
  });
  const failure = (await Promise.allSettled(finishing)).find(({ reason }) => reason);
  if (failure) throw failure.reason;
}

async function compile({ feature, profile, work }) {
  const flags = ["--lib", "--crate-type", "cdylib", "--target", WASM_TARGET, "--profile", profile];
  const features = ["--no-default-features", "--features", feature];
  const output = join(cargoTarget, WASM_TARGET, profile);
  for (const stale of [work, join(output, "deps/gridtrace.wasm")])
    rmSync(stale, { recursive: true, force: true });
  await runAside("cargo", "rustc", ...flags, ...features);
  cpSync(join(output, "gridtrace.wasm"), join(work, "gridtrace.wasm"));
}
