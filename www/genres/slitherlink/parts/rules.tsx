// The rules as pictures: a loop that meets its clues, and the two things that it may not do.

import type { VNode } from "preact";
import type { RuleDrawings } from "../../../puzzle/parts/page";

const DOTS = [0, 10, 20].flatMap((y) => [0, 10, 20].map((x) => `M${x} ${y}h0`)).join("");

/** A drawing with no clues breaks a rule at its middle dot. */
const drawing = (path: string, clues?: string): VNode => (
  <>
    <path class="dots" d={DOTS} />
    <path class={clues && "right"} d={path} />
    {[...(clues ?? "")].map((clue, cell) => (
      <text key={cell} x={5 + 10 * (cell % 2)} y={7.2 + 10 * Math.floor(cell / 2)}>
        {clue}
      </text>
    ))}
    {!clues && <circle class="fault" cx={10} cy={10} r={3.6} />}
  </>
);

export const ruleDrawings = (): RuleDrawings => ({
  "rules.loop": drawing("M0 0H20V10H10V20H0Z", "2332"),
  "rules.branch": drawing("M0 10H20M10 10V0M0 10V20"),
  "rules.touch": drawing("M0 0H10V20H20V10H0Z"),
});
