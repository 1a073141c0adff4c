// What pointers and keys do on the board.

import type { Point } from "../../canvas/camera";
import { ARROWS } from "../../canvas/cursor";
import type { Press, Stroke } from "../../canvas/gestures";
import { MARK, slotOf } from "../../canvas/slots";
import { message } from "../../i18n/message";
import type { Place } from "../../wasm/gridtrace";
import { draw, setClue } from "../commands/moves";
import { ownMark } from "../state/snapshot";
import type { SlitherlinkState } from "../state/state";
import { type Drawing, beginStroke, targetOf } from "./strokes";

const CLUE_CYCLE = ".01234";
const CLEARING_KEYS = ["Backspace", "Delete", "."];
const SHADE_KEYS: Record<string, MARK> = { i: MARK.inside, o: MARK.outside };
const SHADES = [MARK.inside, MARK.outside];

function cycleMark(state: SlitherlinkState, place: Place, cycle: MARK[]): void {
  const board = state.session.board.value;
  const next = cycle[cycle.indexOf(ownMark(board, place)) + 1] ?? MARK.unknown;
  state.lastMove = place;
  draw(state, (game) => game.setMark(slotOf(board, place), next));
}

export function sideOf([, row, col]: Place, [down, right]: [number, number]): Place {
  return down ? ["h", row + Math.max(0, down), col] : ["v", row, col + Math.max(0, right)];
}

/** A player mostly means an edge, so their cells are smaller targets than a setter's. */
export function targetAt({ session, tool, mode }: SlitherlinkState, at: Point): Place | undefined {
  const reach = tool.value === "shade" ? 0.42 : mode.value === "create" ? 0.28 : 0.17;
  return targetOf(session.board.value, at, reach);
}

/** A finger only picks the cell for the pad, unless that cell is picked already. */
function tapClue(state: SlitherlinkState, cell: Place, { isSecondary, isTouch }: Press): void {
  const [board, wasPicked] = [
    state.session.board.value,
    String(state.cursor.cell.value) === String(cell),
  ];
  state.cursor.put(cell[1], cell[2]);
  if (isTouch && !wasPicked) return;
  const next = CLUE_CYCLE.indexOf(board.clues[slotOf(board, cell)] ?? ".") + (isSecondary ? -1 : 1);
  setClue(state, cell, CLUE_CYCLE.at(next) ?? ".");
}

function tap(state: SlitherlinkState, press: Press): void {
  const [place, tool] = [targetAt(state, press.at), state.tool.value];
  if (!place) return;
  const crosses = (tool === "cross") !== press.isSecondary;
  if (place[0] !== "cell")
    cycleMark(state, place, crosses ? [MARK.cross] : [MARK.line, MARK.cross]);
  else if (state.mode.value === "create" && tool !== "shade") tapClue(state, place, press);
  else cycleMark(state, place, press.isSecondary ? [MARK.outside] : SHADES);
}

/** A drag with the shading tool spreads the shade of the cell where it starts, or else inside. */
function markToDrag(state: SlitherlinkState, { at, isSecondary }: Press): MARK {
  const tool = state.tool.value;
  if (tool !== "shade") return (tool === "cross") !== isSecondary ? MARK.cross : MARK.line;
  const start = targetOf(state.session.board.value, at, 0.5);
  const isOutside =
    start?.[0] === "cell" && ownMark(state.session.board.value, start) === MARK.outside;
  return isSecondary || isOutside ? MARK.outside : MARK.inside;
}

export function press(state: SlitherlinkState, pressed: Press): Stroke {
  const { session, solver } = state;
  const size = session.board.value;
  const drawing: Drawing = {
    size,
    markAt: (place) => ownMark(session.board.value, place),
    put(place, mark) {
      solver.player.pause();
      state.lastMove = place;
      session.preview((game) => game.setMark(slotOf(size, place), mark));
    },
    tap: () => tap(state, pressed),
    commit: () => draw(state),
    abandon: () => session.abandon(),
  };
  return beginStroke(drawing, markToDrag(state, pressed), pressed);
}

/** Gives false if the key means nothing here. */
export function pressKey(state: SlitherlinkState, { key, shiftKey }: KeyboardEvent): boolean {
  const cell = state.cursor.cell.value;
  const [arrow, shade] = [ARROWS[key], SHADE_KEYS[key.toLowerCase()]];
  const clue = CLEARING_KEYS.includes(key) ? "." : /^[0-4?]$/.exec(key)?.[0];
  if (arrow && shiftKey) cycleMark(state, sideOf(cell, arrow), [MARK.line, MARK.cross]);
  else if (shade) cycleMark(state, cell, [shade]);
  else if (clue) setClue(state, cell, clue);
  else if (/^[5-9]$/.test(key) && state.mode.value === "create")
    state.presenter.say(message("edit.clue-range", { key }), "conflict");
  else return false;
  return true;
}
