// What pointers and keys do to the marks.

import { batch } from "@preact/signals";
import type { Press, Stroke } from "../../../canvas/gestures";
import { MARK, markOf, slotOf } from "../../../canvas/slots";
import { type Point, between, distance, topologyOf } from "../../../canvas/topology";
import { message } from "../../../i18n/message";
import { move, setMarks } from "../../../puzzle/commands/moves";
import { ownMark } from "../../../puzzle/state/snapshot";
import type { PuzzleState } from "../../../puzzle/state/state";
import type { BoardSnapshot, Mark, Place } from "../../../wasm/gridtrace";
import { NO_REGION, regionAt } from "../state/board";

const KEYS: Record<string, Mark> = {
  ...{ x: "cross", s: "star", q: "star", "*": "star" },
  ...{ backspace: "unknown", delete: "unknown" },
};

/** A cross that was filled in counts as one, so that no press seems to do nothing. */
export function nextMark(shown: MARK, skipsCross = false): Mark {
  if (shown === MARK.star) return "unknown";
  return shown === MARK.cross || skipsCross ? "star" : "cross";
}

function mark(state: PuzzleState, cell: Place, to: Mark): void {
  if (regionAt(state.session.board.value, cell) !== NO_REGION) setMarks(state, [[cell, to]]);
  else state.presenter.say(message("star-board.outside"));
}

function tap(state: PuzzleState, cell: Place, skipsCross: boolean): void {
  const board = state.session.board.value;
  mark(state, cell, nextMark(markOf(board.slots[slotOf(board, cell)]), skipsCross));
}

/** A quick finger is heard only now and then, but has passed every cell on the way. */
export function cellsBetween(board: BoardSnapshot, from: Point, to: Point): Place[] {
  const steps = Math.ceil(4 * distance(from, to)) + 1;
  const points = Array.from({ length: steps + 1 }, (_, step) => between(from, to, step / steps));
  return points.map((point) => topologyOf(board).cellAt(point)).filter((cell) => !!cell);
}

/** A drag crosses cells, or from a cross wipes crosses, and never takes a star off the board. */
export function press(state: PuzzleState, { at, isSecondary, slop }: Press): Stroke | undefined {
  const { session, tool, solver } = state;
  const board = session.board.value;
  const start = topologyOf(board).cellAt(at);
  if (!start) return undefined;
  const drawn = ownMark(board, start) === MARK.cross ? MARK.unknown : MARK.cross;
  let [last, isDrag, isHeld] = [at, false, false];
  solver.player.pause();
  return {
    move(to) {
      const passed = cellsBetween(board, last, to);
      isDrag ||= !isHeld && distance(at, to) > slop && String(passed.at(-1)) !== String(start);
      if (!isDrag) return;
      const free = passed.filter((cell) => ownMark(board, cell) !== MARK.star);
      session.preview((game) => free.forEach((cell) => game.setMark(slotOf(board, cell), drawn)));
      [last, state.lastMove] = [to, passed.at(-1) ?? state.lastMove];
    },
    hold() {
      isHeld = !isDrag;
      if (isHeld) tap(state, start, true);
    },
    end: () =>
      batch(() => {
        if (isDrag) move(state);
        else if (!isHeld) tap(state, start, isSecondary !== (tool.value === "star"));
      }),
    cancel: () => session.abandon(),
  };
}

/** Gives false if the key means nothing here. */
export function pressKey(state: PuzzleState, key: string): boolean {
  const [cell, wanted] = [state.cursor.cell.value, KEYS[key.toLowerCase()]];
  const isPress = key === "Enter" || (key === " " && state.mode.value === "play");
  const isThere = wanted && ownMark(state.session.board.value, cell) === MARK[wanted];
  if (isPress) tap(state, cell, state.tool.value === "star");
  else if (wanted) mark(state, cell, isThere ? "unknown" : wanted);
  return isPress || !!wanted;
}
