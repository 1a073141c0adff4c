// Puzzles of our own, each chosen for what the solver does with it.

import { t } from "../i18n";
import { readPuzzle } from "../wasm/gridtrace";
import { type OpenGame, resumeOrBegin } from "./opening";

export const EXAMPLES = {
  first: "322.3/....2/120.3/.33..",
  smallest: "212/1.1/212",
  propagation: "212/1.1/212",
  backtracking: "212/1.1/212",
  impossible: "212/1.1/212",
  twins: "23/32",
};
export type Example = keyof typeof EXAMPLES;

export function openExample(name: Example): OpenGame {
  return resumeOrBegin(readPuzzle(EXAMPLES[name]).position, t(`example.${name}`));
}
