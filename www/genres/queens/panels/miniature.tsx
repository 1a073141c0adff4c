// A board small enough for a list. The style sheet draws its squares.

import type { VNode } from "preact";
import type { Place } from "../../../wasm/gridtrace";

interface Props {
  size: number;
  queens: Place[];
  clashes?: [Place, Place][];
}

const point = ([, row, col = 0]: Place): string => `${col} ${row}`;

export function Miniature({ size, queens, clashes = [] }: Props): VNode {
  const attacks = clashes.map(([from, to]) => `M${point(from)}L${point(to)}`);
  return (
    <svg
      class="miniature"
      viewBox={`-0.5 -0.5 ${size} ${size}`}
      style={{ "--size": size }}
      aria-hidden="true"
    >
      {attacks.length > 0 && <path class="attacks" d={attacks.join("")} />}
      {/* A line of no length, with round ends, is a dot. */}
      <path d={queens.map((at) => `M${point(at)}h0`).join("")} />
    </svg>
  );
}
