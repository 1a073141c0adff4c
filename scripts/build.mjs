// Writes the static site to dist/.

import { run } from "./setup.mjs";
import { FORMATS, PAGE, buildWasm } from "./wasm.mjs";

buildWasm(PAGE);
buildWasm(FORMATS);
run("node_modules/.bin/vite", "build");
