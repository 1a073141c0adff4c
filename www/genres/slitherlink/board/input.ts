// What pointers and keys do on the board.

import type { Cursor } from "../../../canvas/cursor";
import { ARROWS, type Point } from "../../../canvas/geometry";
import type { Press, Stroke } from "../../../canvas/gestures";
import { MARK, type Size, isCell, slotOf } from "../../../canvas/slots";
import { type Arrow, isOnBoard, topologyOf } from "../../../canvas/topology";
import { message } from "../../../i18n/message";
import { sentence } from "../../../player/sentence";
import { draw, setClue } from "../../../puzzle/commands/moves";
import { ownMark } from "../../../puzzle/state/snapshot";
import type { PuzzleState } from "../../../puzzle/state/state";
import type { Place } from "../../../wasm/gridtrace";
import { cluesFor, numeral } from "../state/snapshot";
import { type Drawing, beginStroke } from "./strokes";
import { nearestEdge, targetOf } from "./targets";

const CLEARING_KEYS = ["Backspace", "Delete", "."];
const SHADE_KEYS: Record<string, MARK> = { i: MARK.inside, o: MARK.outside };
const SHADES = [MARK.inside, MARK.outside];
/** How far from a cell's middle a tap means the cell. So near it, a finger means no one edge. */
const CELL_REACH = { shade: 0.42, clue: 0.28, mouse: 0.17, unsure: 0.1 };
/** A new line ends the run that is being watched, so it takes a tap on the middle of an edge. */
const EDGE_REACH_IN_RUN = 0.2;

function cycleMark(state: PuzzleState, place: Place, cycle: MARK[]): void {
  const board = state.session.board.value;
  const next = cycle[cycle.indexOf(ownMark(board, place)) + 1] ?? MARK.unknown;
  state.lastMove = place;
  draw(state, (game) => game.setMark(slotOf(board, place), next));
}

export function sideOf([, row, col = 0]: Place, [down, right]: Arrow): Place {
  return down ? ["h", row + Math.max(0, down), col] : ["v", row, col + Math.max(0, right)];
}

/** The side that the cursor has been turned to. */
export function turnedSide(board: Size, { cell, turns }: Cursor): Place {
  const sides = topologyOf(board).sides(cell.value);
  return sides.at(turns.value % sides.length) ?? cell.value;
}

/** Watch offers no tools, so one that was chosen elsewhere has no say there. */
const toolOf = ({ mode, tool }: PuzzleState): string =>
  mode.value === "watch" ? "line" : tool.value;

/** What a tap would change. A finger shades only with the tool for it, and nothing does in Watch. */
export function targetAt(state: PuzzleState, at: Point, isTouch = false): Place | undefined {
  const [board, mode] = [state.session.board.value, state.mode.value];
  if (toolOf(state) === "shade") return targetOf(board, at, CELL_REACH.shade);
  if (mode === "create") return targetOf(board, at, CELL_REACH.clue);
  if (mode === "play" && !isTouch) return targetOf(board, at, CELL_REACH.mouse);
  if (mode === "watch" && state.solver.player.moment.value.position > 0)
    return nearestEdge(topologyOf(board), at, EDGE_REACH_IN_RUN);
  const place = targetOf(board, at, CELL_REACH.unsure);
  return place && isCell(place) ? undefined : place;
}

/** Whatever is being shown stays, and can be gone on with. */
function explainMiss({ presenter, mode }: PuzzleState): void {
  const [shown, words] = [presenter.answer.value, message(`tap.missed.${mode.value}`)];
  presenter.show({
    ...shown,
    sentence: { ...sentence(words), ...shown?.sentence, parts: [words] },
  });
}

/** The first press only picks the cell, for the keys or the pad. Each further one turns its clue. */
function tapClue(state: PuzzleState, cell: Place, { isSecondary }: Press): void {
  const board = state.session.board.value;
  const isHere = (place?: Place): boolean => String(place) === String(cell);
  const [wasFramed, wasPressed] = [isHere(state.cursor.cell.value), isHere(state.lastMove)];
  state.lastMove = cell;
  state.cursor.put(cell);
  if (!wasFramed) return;
  // The frame has not moved, so nothing else would answer the press.
  if (!wasPressed) return explainMiss(state);
  const cycle = [".", ...cluesFor(board, cell)];
  const next = cycle.indexOf(board.clues[slotOf(board, cell)] ?? ".") + (isSecondary ? -1 : 1);
  setClue(state, cell, cycle.at(next) ?? ".");
}

function tap(state: PuzzleState, press: Press): void {
  const [place, tool] = [targetAt(state, press.at, press.isTouch), toolOf(state)];
  if (!place) {
    if (targetOf(state.session.board.value, press.at, 0.5)) explainMiss(state);
    return;
  }
  const crosses = (tool === "cross") !== press.isSecondary;
  if (!isCell(place)) cycleMark(state, place, crosses ? [MARK.cross] : [MARK.line, MARK.cross]);
  else if (state.mode.value === "create" && tool !== "shade") tapClue(state, place, press);
  else cycleMark(state, place, press.isSecondary ? [MARK.outside] : SHADES);
}

/** A drag with the shading tool spreads the shade of the cell where it starts, or else inside. */
function markToDrag(state: PuzzleState, { at, isSecondary }: Press): MARK {
  const tool = toolOf(state);
  if (tool !== "shade") return (tool === "cross") !== isSecondary ? MARK.cross : MARK.line;
  const start = targetOf(state.session.board.value, at, 0.5);
  const isOutside =
    start !== undefined &&
    isCell(start) &&
    ownMark(state.session.board.value, start) === MARK.outside;
  return isSecondary || isOutside ? MARK.outside : MARK.inside;
}

export function press(state: PuzzleState, pressed: Press): Stroke {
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
    hold() {
      const edge = toolOf(state) === "shade" ? undefined : targetAt(state, pressed.at, true);
      if (!edge || isCell(edge)) return false;
      drawing.put(edge, drawing.markAt(edge) === MARK.cross ? MARK.unknown : MARK.cross);
      return true;
    },
    commit: () => draw(state),
    abandon: () => session.abandon(),
  };
  return beginStroke(drawing, markToDrag(state, pressed), pressed);
}

/** On a square, Shift and an arrow mark that side. Elsewhere they choose a side, mark it, or cross it. */
function pressSide(state: PuzzleState, [down, right]: Arrow): void {
  const [{ cursor }, board] = [state, state.session.board.value];
  const [shape, cell] = [topologyOf(board), cursor.cell.value];
  const side = board.patch ? turnedSide(board, cursor) : sideOf(cell, [down, right]);
  if (!board.patch || down < 0) return cycleMark(state, side, [MARK.line, MARK.cross]);
  cursor.turns.value += right;
  const beyond = shape.flanks(side).find((flank) => String(flank) !== String(cell));
  if (!down || !beyond || !isOnBoard(board, beyond)) return;
  cursor.put(beyond);
  cursor.turns.value = shape.sides(beyond).map(String).indexOf(String(side));
}

/** Gives false if the key means nothing here. */
export function pressKey(state: PuzzleState, { key, shiftKey }: KeyboardEvent): boolean {
  const [cell, board] = [state.cursor.cell.value, state.session.board.value];
  const [arrow, shade] = [ARROWS[key], SHADE_KEYS[key.toLowerCase()]];
  const [typed, clues] = [
    CLEARING_KEYS.includes(key) ? "." : key.toUpperCase(),
    cluesFor(board, cell),
  ];
  if (arrow && shiftKey) pressSide(state, arrow);
  else if (shade) cycleMark(state, cell, [shade]);
  else if ([".", "?", ...clues].includes(typed)) setClue(state, cell, typed);
  else if (/^\d$/.test(key) && state.mode.value === "create")
    state.presenter.say(
      message("edit.clue-range", { key, most: numeral(clues.at(-1)) }),
      "conflict",
    );
  else return false;
  return true;
}
