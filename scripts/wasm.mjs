// Compiles the Rust core to wasm, and writes each build to its folder with its bindings.

import { cpSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import {
  WASM_TARGET,
  cargoTarget,
  installPackages,
  installWasmTarget,
  root,
  runAside,
} from "./setup.mjs";
import { deliver, isFresh, listSources, stamp } from "./wasm-cache.mjs";

/**
 * Every build: its cargo feature, where it goes, and how the crate is optimised. "s" is small but
 * honours #[inline] on hot paths, "z" is smallest, and 3 is fastest.
 */
export const BUILDS = [
  { feature: "wasm", folder: "www/wasm", level: "s" },
  { feature: "wasm-queens", folder: "www/wasm/queens", level: "s" },
  { feature: "wasm-tools", folder: "www/wasm/tools", level: "s" },
  { feature: "wasm-tilings", folder: "www/wasm/tilings", level: "s" },
  { feature: "wasm-paper", folder: "www/wasm/paper", level: 3 },
  { feature: "module", folder: "npm/wasm", level: 3 },
];

export const MODULE = BUILDS.find(({ feature }) => feature === "module");
export const PAGE_BUILDS = BUILDS.filter((build) => build !== MODULE);

/** What cargo must be told to take the library as that build has it. */
export function cargoFlags({ feature }, profile = "wasm") {
  const target = ["--target", WASM_TARGET, "--profile", profile];
  return ["--lib", ...target, "--no-default-features", "--features", feature];
}

/** Builds those that are out of date. A `quick` build is large and slow, but ready in seconds. */
export async function buildWasm(builds, quick = Boolean(process.env.QUICK)) {
  installPackages();
  const profile = quick ? "wasm-quick" : "wasm";
  const jobs = builds.map((build) => {
    return { ...build, profile, cache: join(cargoTarget, "wasm-builds", profile, build.feature) };
  });
  const stale = jobs.filter((job) => !isFresh(job.cache));
  if (stale.length > 0) await rebuild(stale, quick);
  for (const { cache, folder } of jobs) deliver(cache, folder);
}

/** The compiler keeps only one core busy, so the other steps run beside it. */
async function rebuild(jobs, quick) {
  installWasmTarget();
  const tool = runAside("cargo", "build", "--quiet", "--profile", "tool", "--package", "xtask");
  let compiling = Promise.resolve();
  const finishing = jobs.map(async (job) => {
    compiling = compiling.then(() => compile(job, quick));
    const [sources] = await Promise.all([compiling, tool]);
    const [compiled, bound] = [join(job.cache, "gridtrace.wasm"), join(job.cache, "bound")];
    await runAside(join(cargoTarget, "tool/xtask"), compiled, bound);
    const shipped = join(bound, "gridtrace_bg.wasm");
    if (!quick) await runAside("node_modules/.bin/wasm-opt", "-O2", shipped, "-o", shipped);
    stamp(job.cache, sources);
  });
  const failure = (await Promise.allSettled(finishing)).find(({ reason }) => reason);
  if (failure) throw failure.reason;
}

async function compile(job, quick) {
  const { cache, level, profile } = job;
  rmSync(cache, { recursive: true, force: true });
  mkdirSync(cache, { recursive: true });
  const setting = `profile.wasm.package.gridtrace.opt-level=${JSON.stringify(level)}`;
  const flags = [...cargoFlags(job, profile), ...(quick ? [] : ["--config", setting])];
  const started = Date.now();
  // Naming the checkout keeps it out of the module, and tells it from others that share a target.
  const anonymous = `--remap-path-prefix=${root}=`;
  await runAside("cargo", "rustc", ...flags, "--crate-type", "cdylib", "--", anonymous);
  // The next build writes to the same files.
  const output = join(cargoTarget, WASM_TARGET, profile, "gridtrace");
  cpSync(`${output}.wasm`, join(cache, "gridtrace.wasm"));
  return listSources(readFileSync(`${output}.d`, "utf8"), started);
}
