// What pointers and keys do on the board, and what a screen reader hears about it.

import { type Stroke, listenForGestures } from "../board/gestures";
import { MARK, markOf } from "../board/slots";
import type { Point } from "../board/surface";
import { t } from "../i18n";
import { type Place, type QueensSetup, markQueens } from "../wasm/gridtrace";
import type { Desk, Workspace } from "./desk";

export type Tool = "queen" | "blocked";

function squareAt({ size }: QueensSetup, { x, y }: Point): Place | undefined {
  const isOnBoard = x >= 0 && y >= 0 && x < size && y < size;
  return isOnBoard ? ["cell", Math.floor(y), Math.floor(x)] : undefined;
}

function markAt({ marks, size }: QueensSetup, row: number, col: number): number {
  return markOf(marks[row * size + col]);
}

/** A queen follows the drag to where it is let go. Blocks are painted on every square passed. */
function beginStroke(desk: Desk, tool: Tool, start: Place): Stroke {
  const before = desk.snapshot();
  const erases = markAt(before.setup, start[1], start[2]) === MARK[tool];
  const put = ({ path }: QueensSetup, [, row, col]: Place, erasing: boolean): QueensSetup =>
    markQueens(path, row, col, erasing ? "empty" : tool);
  const base = erases ? put(before.setup, start, true) : before.setup;
  let last = start;
  desk.show(put(base, start, erases));
  return {
    move(to) {
      const square = squareAt(desk.setup, to);
      if (!square || String(square) === String(last)) return;
      last = square;
      if (tool === "queen") desk.show(put(base, square, false));
      else if (markAt(desk.setup, square[1], square[2]) !== MARK.queen) {
        desk.show(put(desk.setup, square, erases));
      }
    },
    end: () => desk.commit(desk.setup, before),
    cancel: () => desk.restore(before),
  };
}

function describeSquare({ desk, picture, stage: { cursor } }: Workspace): string {
  const { row, col } = cursor;
  const { marks, clashes } = picture.scene();
  const name = Object.keys(MARK)[markOf(marks[row * desk.setup.size + col])];
  const isOwn = markAt(desk.setup, row, col) === MARK.queen;
  const isClashing = clashes.flat().some(([, r, c]) => r === row && c === col);
  const state = name !== "queen" ? name : isClashing ? "clashing" : isOwn ? "own" : "placed";
  return t("chess.square", { row: row + 1, column: col + 1, state: t(`chess.square.${state}`) });
}

export function listenForInput(workspace: Workspace, chosenTool: () => Tool): void {
  const { desk, stage, picture } = workspace;
  listenForGestures(stage.surface, {
    begin(at, secondary) {
      const square = squareAt(desk.setup, at);
      const tool = secondary === (chosenTool() === "queen") ? "blocked" : "queen";
      picture.hover(undefined);
      return square && beginStroke(desk, tool, square);
    },
    hover: (at) => picture.hover(at && squareAt(desk.setup, at)),
  });
  stage.cursor.arrived.on(() => stage.announce(describeSquare(workspace)));
  stage.surface.element.addEventListener("keydown", ({ key }) => {
    if (key !== "Enter") return;
    const { row, col } = stage.cursor;
    const mark = markAt(desk.setup, row, col);
    const next = mark === MARK.queen ? "blocked" : mark === MARK.blocked ? "empty" : "queen";
    desk.commit(markQueens(desk.setup.path, row, col, next));
    stage.cursor.show();
    stage.announce(describeSquare(workspace));
  });
}
