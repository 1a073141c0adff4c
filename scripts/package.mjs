// Builds what the npm package ships: the site in dist/, and the module with its types in lib/.
// npm runs this as `prepare`: before it packs, and when it installs from git.

import { cpSync } from "node:fs";
import { join, relative } from "node:path";
import { root, run } from "./setup.mjs";

// npm also runs it on a bare `npm install` in the checkout, which should only fetch the tools.
const { npm_command: command, npm_config_global: isGlobal, INIT_CWD: start } = process.env;
if (["install", "ci"].includes(command) && !isGlobal && relative(root, start) === "")
  process.exit();

run("node", "scripts/build.mjs");
// The module is the page's own engine.
for (const file of ["gridtrace.js", "gridtrace.d.ts", "gridtrace_bg.wasm"]) {
  for (const folder of ["npm/wasm", "lib/wasm"])
    cpSync(join(root, "www/wasm", file), join(root, folder, file));
}
run("tsc", "--project", "npm");
