// Writes the static site to dist/.

import { run } from "./setup.mjs";
import { PAGE_BUILDS, buildWasm } from "./wasm.mjs";

await buildWasm(PAGE_BUILDS);
run("node_modules/.bin/vite", "build");
