// Joins the state to the chessboard's canvas: what is painted, and what pointers and keys do.

import { type ReadonlySignal, computed, signal } from "@preact/signals";
import type { BoardView } from "../../../canvas/board";
import { Camera, type Point } from "../../../canvas/camera";
import type { Stroke } from "../../../canvas/gestures";
import { MARK, markOf } from "../../../canvas/slots";
import { t } from "../../../i18n";
import { isHandheld, reducesMotion } from "../../../platform/browser";
import { type Place, type QueensSetup, markQueens } from "../../../wasm/gridtrace";
import { move } from "../state/commands";
import type { Scene } from "../state/scene";
import type { QueensState, Tool } from "../state/state";
import { paintScene } from "./paint";

/** The smallest square that a finger can be asked to hit. */
const PLAYABLE = 26;

export function squareAt({ size }: QueensSetup, { x, y }: Point): Place | undefined {
  const isOnBoard = x >= 0 && y >= 0 && x < size && y < size;
  return isOnBoard ? ["cell", Math.floor(y), Math.floor(x)] : undefined;
}

function markAt({ marks, size }: QueensSetup, [, row, col = 0]: Place): MARK {
  return markOf(marks[row * size + col]);
}

/** A queen follows the drag to where it is let go. Blocks are painted on every square passed. */
function beginStroke(state: QueensState, tool: Tool, start: Place): Stroke {
  const { setup, stroke } = state;
  const erases = markAt(setup.value, start) === MARK[tool];
  const put = ({ path }: QueensSetup, [, row, col = 0]: Place, erasing: boolean): QueensSetup =>
    markQueens(path, row, col, MARK[erasing ? "empty" : tool]);
  const base = erases ? put(setup.value, start, true) : setup.value;
  let last = start;
  state.player.pause();
  stroke.value = put(base, start, erases);
  return {
    move(to) {
      const square = squareAt(base, to);
      if (!square || String(square) === String(last)) return;
      last = square;
      if (tool === "queen") stroke.value = put(base, square, false);
      else if (markAt(setup.value, square) !== MARK.queen)
        stroke.value = put(setup.value, square, erases);
    },
    end: () => move(state, setup.value),
    cancel: () => void (stroke.value = undefined),
  };
}

function describeSquare({ setup, cursor }: QueensState, { marks, clashes }: Scene): string {
  const [, row, col = 0] = cursor.cell.value;
  const name = MARK[markOf(marks[row * setup.value.size + col])];
  const isOwn = markAt(setup.value, cursor.cell.value) === MARK.queen;
  const isClashing = clashes.flat().some(([, r, c]) => r === row && c === col);
  const state = name !== "queen" ? name : isClashing ? "clashing" : isOwn ? "own" : "placed";
  return t("chess.square", { row: row + 1, column: col + 1, state: t(`chess.square.${state}`) });
}

export function boardViewOf(state: QueensState, scene: ReadonlySignal<Scene>): BoardView {
  const { setup, cursor, player, mode, tool } = state;
  const hovered = signal<Place | undefined>();
  const hover = (square: Place | undefined): void => {
    if (String(square) !== String(hovered.value)) hovered.value = square;
  };
  const subject = computed(() => ({
    rows: setup.value.size,
    cols: setup.value.size,
    playable: isHandheld.value && mode.value !== "watch" ? PLAYABLE : 0,
  }));
  return {
    camera: new Camera(subject),
    cursor,
    paint(canvas) {
      const { search } = scene.value;
      const phase = reducesMotion.value || !search ? 1 : player.phase;
      const pointing = {
        hovered: search ? undefined : hovered.value,
        cursor: cursor.isShown.value ? cursor.cell.value : undefined,
      };
      paintScene(canvas, { ...scene.value, ...pointing, phase });
      return phase < 1;
    },
    paintOverview: (canvas) => paintScene(canvas, { ...scene.value, search: undefined, phase: 1 }),
    begin({ at, isSecondary }) {
      const square = squareAt(setup.value, at);
      const blocks = isSecondary !== (mode.value === "create" && tool.value === "blocked");
      hover(undefined);
      return square && beginStroke(state, blocks ? "blocked" : "queen", square);
    },
    hover: (at) => hover(at && squareAt(setup.value, at)),
    pressKey({ key }) {
      if (key !== "Enter") return false;
      const [[, row, col = 0], mark] = [cursor.cell.value, markAt(setup.value, cursor.cell.value)];
      const next = mark === MARK.queen ? "blocked" : mark === MARK.blocked ? "empty" : "queen";
      move(state, markQueens(setup.value.path, row, col, MARK[next]));
      return true;
    },
    describeCell: () => describeSquare(state, scene.value),
  };
}
