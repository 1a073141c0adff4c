// `npm run fuzz -- [SECONDS]` fuzzes the readers, starting from the test vectors.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readRecords } from "../benches/harness.mjs";
import { findProgram, root, run } from "../scripts/setup.mjs";

const corpus = join(root, "fuzz/corpus/readers");
mkdirSync(corpus, { recursive: true });
for (const name of ["vectors", "kept", "queens-vectors"]) {
  readRecords(join(root, `tests/data/${name}.jsonl`)).forEach(({ text }, index) => {
    writeFileSync(join(corpus, `${name}-${index}`), text);
  });
}

if (!findProgram("cargo-fuzz")) run("cargo", "install", "cargo-fuzz");
const limits = [`-max_total_time=${process.argv[2] ?? 60}`, "-timeout=5", "-rss_limit_mb=512"];
// The readers have no unsafe code, and without a sanitiser stable Rust will do.
run(
  "cargo",
  "fuzz",
  "run",
  "--sanitizer",
  "none",
  "--debug-assertions",
  "readers",
  "--",
  ...limits,
);
