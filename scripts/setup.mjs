// Installs whatever a fresh machine with rustup and Node still lacks.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const cargoTarget = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
export const WASM_TARGET = "wasm32-unknown-unknown";

const IS_WINDOWS = process.platform === "win32";

/** The programs that npm installs, each with its package. */
const TOOLS = {
  depcruise: "dependency-cruiser",
  eslint: "eslint",
  playwright: "@playwright/test",
  prettier: "prettier",
  tsc: "typescript",
  vite: "vite",
};

/** On Windows npm and its tools are batch files, which only a shell runs, so Node gets the script. */
export function commandFor(program, args) {
  if (program === "node") return [process.execPath, args];
  if (program === "npm" && IS_WINDOWS) {
    const beside = join(dirname(process.execPath), "node_modules/npm/bin/npm-cli.js");
    return [process.execPath, [process.env.npm_execpath ?? beside, ...args]];
  }
  if (!Object.hasOwn(TOOLS, program)) return [program, args];
  const folder = join(root, "node_modules", TOOLS[program]);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return [process.execPath, [join(folder, bin[program] ?? bin), ...args]];
}

/** Runs a program in the project's root, and tells whether it succeeded. */
export function attempt(program, ...args) {
  const { status, error } = spawnSync(...commandFor(program, args), {
    cwd: root,
    stdio: "inherit",
  });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  return status === 0;
}

/** Runs a program in the project's root, and ends this process if it fails. */
export function run(program, ...args) {
  if (!attempt(program, ...args)) process.exit(1);
}

/** As `run`, but other work can go on meanwhile, and a failure rejects. */
export async function runAside(program, ...args) {
  const [status] = await once(
    spawn(...commandFor(program, args), { cwd: root, stdio: "inherit" }),
    "exit",
  );
  if (status !== 0) throw new Error(`${program} ${args[0]} failed.`);
}

/** Runs a program, and holds what it prints until it ends, so that two do not interleave. */
export async function attemptAside(program, ...args) {
  const child = spawn(...commandFor(program, args), {
    cwd: root,
    stdio: ["ignore", "pipe", "pipe"],
  });
  const printed = [];
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (it) => printed.push(it));
  const [status] = await once(child, "close");
  console.log(`> ${[program, ...args].join(" ")}\n${Buffer.concat(printed)}`.trimEnd());
  return status === 0;
}

export function installPackages() {
  const stamp = join(root, "node_modules/.package-lock.json");
  const lock = join(root, "package-lock.json");
  if (existsSync(stamp) && statSync(stamp).mtimeMs >= statSync(lock).mtimeMs) return;
  // An outer `npm install --global` or `npm pack --dry-run` hands its settings down.
  const here = ["--global=false", "--dry-run=false", "--prefix", root];
  run("npm", "ci", ...here, "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund");
}

export function installWasmTarget() {
  const query = ["--print", "target-libdir", "--target", WASM_TARGET];
  const { stdout, error } = spawnSync("rustc", query, { cwd: root, encoding: "utf8" });
  if (error) {
    console.error(
      "Building Gridtrace needs Rust. Install it from https://rustup.rs and try again.",
    );
    process.exit(1);
  }
  if (existsSync(stdout.trim())) return;
  console.log(`Rust's target ${WASM_TARGET} is missing, so rustup will add it.`);
  run("rustup", "target", "add", WASM_TARGET);
}

/** Builds the Rust tests, and gives the path of the command line that comes with them. */
export function buildForTests() {
  // `cargo build` would compile the crate again, without the features that the tests turn on.
  run("cargo", "test", "--no-run", "--quiet");
  return join(cargoTarget, "debug/gridtrace");
}

/** The first of these programs that is on the path, or at the absolute path given. */
export function findProgram(...names) {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/games"];
  const files = names.map((name) => (IS_WINDOWS && !name.endsWith(".exe") ? `${name}.exe` : name));
  return files.flatMap((file) => folders.map((folder) => resolve(folder, file))).find(existsSync);
}

/** Where Windows may have installed a program. */
function onWindows(...paths) {
  const homes = ["ProgramFiles", "ProgramFiles(x86)", "LocalAppData"].flatMap(
    (name) => process.env[name] ?? [],
  );
  return paths.flatMap((path) => homes.map((home) => join(home, path)));
}

/** The headless shell goes first: it opens a fresh profile with under half the work. */
export function findChromium() {
  const onMac = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";
  const names = ["chromium", "chromium-browser", "google-chrome", "microsoft-edge", onMac];
  const installed = onWindows(
    "Google/Chrome/Application/chrome",
    "Microsoft/Edge/Application/msedge",
  );
  return process.env.CHROMIUM || findProgram("chromium-headless-shell", ...names, ...installed);
}

export function findFirefox() {
  const onMac = "/Applications/Firefox.app/Contents/MacOS/firefox";
  return (
    process.env.FIREFOX ||
    findProgram("firefox-esr", "firefox", onMac, ...onWindows("Mozilla Firefox/firefox"))
  );
}

/** The path of a Chromium, which is installed if there is none. Needs the npm packages. */
export async function installChromium() {
  const { chromium } = await import("@playwright/test");
  const find = () => findChromium() ?? findProgram(chromium.executablePath());
  if (!find() && process.getuid?.() === 0 && findProgram("apt-get")) {
    console.log(
      "No Chromium was found. In 10 seconds apt-get will install the system's package.\n" +
        "To use another, press Ctrl+C and set CHROMIUM to its path.",
    );
    await pause(10_000);
    attempt("apt-get", "update");
    attempt("apt-get", "install", "--yes", "--no-install-recommends", "chromium");
  }
  if (!find()) {
    console.log("No Chromium was found, so Playwright's is being downloaded to its cache.");
    attempt("playwright", "install", "--no-shell", "chromium");
  }
  if (find()) return find();
  console.error("Chromium could not be installed. Install it, or set CHROMIUM to its path.");
  process.exit(1);
}
