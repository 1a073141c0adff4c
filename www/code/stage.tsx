// The board of My code: a genre's own painting, numbered as the program counts.

import { computed } from "@preact/signals";
import type { BoardView } from "../canvas/board";
import { Camera } from "../canvas/camera";
import { Cursor } from "../canvas/cursor";
import { type PaintContext, dotAt } from "../canvas/pens";
import { markOf, MARK, slotOf } from "../canvas/slots";
import { say, t } from "../i18n";
import { reducesMotion } from "../platform/browser";
import type { Place } from "../wasm/gridtrace";
import { missedOf, nameOfSquare, sceneOf } from "./present";
import type { Square } from "./protocol";
import type { Workspace } from "./workspace";

function paintRings(canvas: PaintContext, cells: Place[]): void {
  const { context, size, palette } = canvas;
  context.save();
  [context.strokeStyle, context.lineWidth] = [palette.good, Math.max(2, size * 0.05)];
  context.setLineDash([size * 0.1, size * 0.07]);
  for (const [, row, col = 0] of cells) {
    const { x, y } = dotAt(canvas, row + 0.5, col + 0.5);
    context.beginPath();
    context.arc(x, y, size * 0.4, 0, 2 * Math.PI);
    context.stroke();
  }
  context.restore();
}

export function boardViewOf(workspace: Workspace): BoardView {
  const { state, board, player, result } = workspace;
  const scene = computed(() => sceneOf(workspace));
  const size = computed(() => ({ rows: board.value.rows, cols: board.value.cols }));
  const cursor = new Cursor(size);
  const first = (): Square => result.value?.recording?.first ?? [0, 0];
  return {
    camera: new Camera(computed(() => ({ ...size.value, playable: 0 }))),
    cursor,
    paint(canvas) {
      const phase = reducesMotion.value ? 1 : player.phase;
      state.genre.paint({ ...canvas, first: first() }, scene.value, phase);
      paintRings(canvas, missedOf(workspace));
      return phase < 1;
    },
    paintOverview: (canvas) => state.genre.paint(canvas, { board: board.value }),
    begin: () => undefined,
    hover: () => {},
    pressKey: () => false,
    describeCell() {
      const [, row, column = 0] = cursor.cell.value;
      const mark = MARK[markOf(player.board.value?.[slotOf(board.value, cursor.cell.value)])];
      const square = nameOfSquare([row, column], first());
      return mark === "queen" || mark === "star"
        ? t(`program.holds.${mark}`, { square })
        : say(square);
    },
  };
}
