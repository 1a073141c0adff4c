// The rules as pictures of two queens that break them.

import type { RuleDrawings } from "../../../puzzle/parts/page";
import { Clash } from "../../../puzzle/parts/rules";

// prettier-ignore
export const ruleDrawings = (): RuleDrawings => ({
  "rules.queens.row": <Clash pieces={[[1, 0], [1, 2]]} />,
  "rules.queens.column": <Clash pieces={[[0, 1], [2, 1]]} />,
  "rules.queens.diagonal": <Clash pieces={[[0, 0], [2, 2]]} />,
});
