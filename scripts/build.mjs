// Writes the static site to dist/.

import { run } from "./setup.mjs";
import { buildWasm } from "./wasm.mjs";

await buildWasm();
run("vite", "build");
