// `npm run bench` runs every benchmark; `npm run bench -- NAME [ARGS]` runs one.

import { readdirSync } from "node:fs";
import { installPackages, root, run } from "../scripts/setup.mjs";

const all = readdirSync(`${root}/benches`)
  .filter((file) => file.endsWith(".mjs") && !["run.mjs", "harness.mjs"].includes(file))
  .map((file) => file.replace(".mjs", ""));
const [name, ...args] = process.argv.slice(2);

installPackages();
if (name === undefined) for (const each of all) run("node", `benches/${each}.mjs`);
else if (all.includes(name)) run("node", `benches/${name}.mjs`, ...args);
else if (name.endsWith(".jsonl")) run("node", "benches/slitherlink.mjs", name, ...args);
else {
  console.error(
    `There is no benchmark "${name}". Give a .jsonl file, or one of: ${all.join(", ")}.`,
  );
  process.exit(2);
}
