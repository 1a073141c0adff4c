// Puzzles of our own, each chosen for what the solver does with it.

import { t } from "../i18n";
import { readRoute } from "../wasm/gridtrace";
import { type OpenGame, resumeOrBegin } from "./opening";

export const EXAMPLES = {
  first: "5/4/327dh212583d",
  smallest: "3/3/2126121c",
  propagation: "3/3/2126121c",
  backtracking: "3/3/2126121c",
  impossible: "3/3/2126121c",
  twins: "2/2/233c",
};
export type Example = keyof typeof EXAMPLES;

export function openExample(name: Example): OpenGame {
  return resumeOrBegin(readRoute(EXAMPLES[name])[0], t(`example.${name}`));
}
