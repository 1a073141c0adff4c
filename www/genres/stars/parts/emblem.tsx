// A small solved puzzle, for the tutorial's card.

import type { VNode } from "preact";
import { centred } from "../../../canvas/camera";
import { Canvas, type Painter } from "../../../canvas/canvas";
import { MARK } from "../../../canvas/slots";
import { boardAt } from "../../../puzzle/state/snapshot";
import { readRoute } from "../../../wasm/gridtrace";
import { paintScene } from "../board/paint";
import { STARS } from "../genre";

const [ROUTE, CROWNS] = ["1/AABB-CABB-CCDB-CDDD", [1, 7, 8, 14]];

const paint: Painter = (blank) => {
  const board = boardAt(STARS, readRoute(STARS.name, ROUTE).position);
  const solver = board.slots.map((_, slot) => (CROWNS.includes(slot) ? MARK.star : MARK.unknown));
  paintScene({ ...blank, ...centred(board, blank, 0.2) }, { board, solver });
};

export const Emblem = (): VNode => <Canvas class="emblem" paint={paint} aria-hidden="true" />;
