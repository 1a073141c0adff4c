// A small solved puzzle, for the tutorial's card.

import type { VNode } from "preact";

/** On five dots by five, ten units apart. */
const LOOP = "M0 0H20V10H30V0H40V30H30V40H10V20H0Z";
const CLUES = ["22.3", ".0.1", "2..2", ".22."];
const DOTS = Array.from(
  { length: 25 },
  (_, at) => `M${(at % 5) * 10} ${Math.floor(at / 5) * 10}h0`,
);

export function Emblem(): VNode {
  return (
    <svg class="emblem" viewBox="-2 -2 44 44" aria-hidden="true">
      <path class="dots" d={DOTS.join("")} />
      <path class="loop" d={LOOP} pathLength={1} />
      {CLUES.flatMap((clues, row) =>
        [...clues].map((clue, col) => (
          <text key={`${row} ${col}`} x={5 + 10 * col} y={6.9 + 10 * row}>
            {clue === "." ? "" : clue}
          </text>
        )),
      )}
    </svg>
  );
}
