// Programs for N-Queens in many styles, and the same with one bug each. A model wrote them.
// A bug's `smallest` is the least N on which the output differs from the right program's.

import { readFileSync } from "node:fs";

const read = (file) => readFileSync(new URL(file, import.meta.url), "utf8");

export const RIGHT = Object.fromEntries(
  [...read("right.txt").matchAll(/^#### ([\w-]+): (\w+)\n((?:(?!####).*\n)*)/gm)].map(
    ([, name, expect, source]) => [name, { expect, source }],
  ),
);

export const BUGGY = JSON.parse(read("bugs.json")).map((bug) => ({
  ...bug,
  source: RIGHT[bug.program].source.replace(bug.right, bug.wrong),
}));
