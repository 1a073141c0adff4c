// The rules as pictures of two stars that break them.

import type { RuleDrawings } from "../../../puzzle/parts/page";
import { Clash } from "../../../puzzle/parts/rules";
import type { BoardSnapshot } from "../../../wasm/gridtrace";

// prettier-ignore
export const ruleDrawings = ({ quota }: BoardSnapshot): RuleDrawings => ({
  ...(quota === 1 && {
    "rules.stars.line": <Clash pieces={[[1, 0], [1, 2]]} />,
    "rules.stars.region": <Clash pieces={[[0, 0], [2, 1]]} region="M0 0H2V3H1V2H0Z" />,
  }),
  "rules.touch": <Clash pieces={[[1, 1], [2, 2]]} />,
});
