// Builds what the npm package ships: the site in dist/, and the module with its types in lib/.
// npm runs this as `prepare`: before it packs, and when it installs from git.

import { cpSync } from "node:fs";
import { join, relative } from "node:path";
import { root, run } from "./setup.mjs";
import { BUILDS, MODULE, buildWasm } from "./wasm.mjs";

// npm also runs it on a bare `npm install` in the checkout, which should only fetch the tools.
const { npm_command: command, npm_config_global: isGlobal, INIT_CWD: start } = process.env;
if (["install", "ci"].includes(command) && !isGlobal && relative(root, start) === "")
  process.exit();

await buildWasm(BUILDS);
run("node", "scripts/build.mjs");
run("node_modules/.bin/tsc", "--project", "npm");
for (const file of ["gridtrace.js", "gridtrace_bg.wasm"]) {
  cpSync(join(root, MODULE.folder, file), join(root, "lib/wasm", file));
}
