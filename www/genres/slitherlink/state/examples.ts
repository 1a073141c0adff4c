// Puzzles of our own, each chosen for what the solver does with it.

import type { Example } from "../../../puzzle/state/genre";

export const FIRST: Example = {
  name: "first",
  route: "6/6/j7163bcj3285b1131c",
  strategy: "human",
};
export const EXAMPLES: Example[] = [
  FIRST,
  { name: "smallest", route: "3/3/2126121c" },
  { name: "patterns", route: "7/6/381ch56758d66666bh161c", strategy: "human" },
  { name: "propagation", route: "6/5/g228a2671873bj210b", strategy: "textbook" },
  { name: "backtracking", route: "7/6/c2aci7861dg3372621dl", strategy: "textbook" },
  { name: "impossible", route: "5/5/g13c182c78ah6d" },
  { name: "twins", route: "5/5/3c6263bh382cc" },
];
