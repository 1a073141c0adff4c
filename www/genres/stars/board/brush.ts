// Painting regions, by pointer and by key.

import { signal } from "@preact/signals";
import type { Press, Stroke } from "../../../canvas/gestures";
import { MARK, slotOf } from "../../../canvas/slots";
import { distance, topologyOf } from "../../../canvas/topology";
import { message } from "../../../i18n/message";
import { move } from "../../../puzzle/commands/moves";
import type { PuzzleState } from "../../../puzzle/state/state";
import type { BoardSnapshot, Place } from "../../../wasm/gridtrace";
import { cellsBetween } from "./input";
import { NO_REGION, REGIONS, isLastOfRegion, nextRegion, regionAt } from "../state/board";

/** The region that a press paints. With none, a drag spreads the region that it starts in. */
export const brush = signal("");

export const brushOn = ({ rows }: BoardSnapshot): string =>
  REGIONS.indexOf(brush.value) < rows ? brush.value : "";

/** Gives false if that would leave a region with no cell. */
function paint({ session }: PuzzleState, cell: Place, region: string): boolean {
  const board = session.board.value;
  if (regionAt(board, cell) === region) return true;
  if (isLastOfRegion(board, cell)) return false;
  session.preview((game) => {
    if (region === NO_REGION) game.setMark(slotOf(board, cell), MARK.unknown);
    game.setClue(slotOf(board, cell), region);
  });
  return true;
}

function finish(state: PuzzleState, isWhole: boolean): void {
  move(state);
  if (!isWhole) state.presenter.say(message("paint.last-cell"));
}

export function paintRegions(state: PuzzleState, { at, slop }: Press): Stroke | undefined {
  const board = state.session.board.value;
  const [start, chosen] = [topologyOf(board).cellAt(at), brushOn(board)];
  if (!start) return undefined;
  let [last, isDrag, isWhole] = [at, false, true];
  return {
    move(to) {
      isDrag ||= distance(at, to) > slop;
      if (!isDrag) return;
      for (const cell of cellsBetween(board, last, to))
        isWhole = paint(state, cell, chosen || regionAt(board, start)) && isWhole;
      last = to;
    },
    end: () =>
      finish(state, isDrag ? isWhole : paint(state, start, chosen || nextRegion(board, start))),
    cancel: () => state.session.abandon(),
  };
}

/** A letter means its capital, unless the board has a region of each case. */
export function regionOfKey({ rows }: BoardSnapshot, key: string): string | undefined {
  const regions = [...REGIONS.slice(0, rows)];
  return [key, key.toUpperCase()].find((letter) => regions.includes(letter));
}

export function paintByKey(state: PuzzleState, key: string): boolean {
  const [board, cell] = [state.session.board.value, state.cursor.cell.value];
  const typed = /^(\.|Backspace|Delete)$/.test(key) ? NO_REGION : regionOfKey(board, key);
  const region = key === "Enter" ? brushOn(board) || nextRegion(board, cell) : typed;
  if (region) finish(state, paint(state, cell, region));
  return !!region;
}
