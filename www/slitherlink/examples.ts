// Puzzles of our own, each chosen for what the solver does with it.

import { t } from "../i18n";
import { readRoute } from "../wasm/gridtrace";
import { type OpenGame, resumeOrBegin } from "./opening";

/** An example with a strategy is meant to be watched with that one. */
export const EXAMPLES = {
  first: { route: "7/6/381ch56758d66666bh161c", strategy: "human" },
  smallest: { route: "3/3/2126121c", strategy: undefined },
  propagation: { route: "6/5/g228a2671873bj210b", strategy: "textbook" },
  backtracking: { route: "7/6/c2aci7861dg3372621dl", strategy: "textbook" },
  impossible: { route: "5/5/g13c182c78ah6d", strategy: undefined },
  twins: { route: "5/5/3c6263bh382cc", strategy: undefined },
};
export type Example = keyof typeof EXAMPLES;

export function openExample(name: Example): OpenGame {
  const [position] = readRoute(EXAMPLES[name].route);
  return resumeOrBegin(position, t(`example.${name}`));
}
