// Joins the state to the chessboard's canvas: what is painted, and what pointers and keys do.

import { type ReadonlySignal, computed, signal } from "@preact/signals";
import type { BoardView } from "../../../canvas/board";
import { Camera, type Subject } from "../../../canvas/camera";
import { MARK, markOf, rowAndColumn, slotOf } from "../../../canvas/slots";
import { t } from "../../../i18n";
import { isHandheld, reducesMotion } from "../../../platform/browser";
import { followGame } from "../../../puzzle/parts/follow";
import { phaseOf } from "../../../puzzle/present/phase";
import { PuzzleState } from "../../../puzzle/state/state";
import { type Place } from "../../../wasm/gridtrace";
import { type Scene, clashesIn, isGiven, marksIn, pieceAt } from "../state/scene";
import { cycleSquare, press, squareAt } from "./input";
import { paintScene } from "./paint";
import { squares } from "../../../canvas/cells";

/** The smallest square that a finger can be asked to hit. */
const PLAYABLE = 26;

function describeSquare({ session, cursor }: PuzzleState, scene: Scene): string {
  const [square, board] = [cursor.cell.value, session.board.value];
  const slot = slotOf(board, square);
  const name = MARK[markOf(marksIn(scene)[slot])];
  const isClashing = clashesIn(scene).flat().map(String).includes(String(square));
  const isFixed = isGiven(board, slot) && !session.isSetting.value;
  const whose = isFixed ? "given" : pieceAt(board, slot) === "queen" ? "own" : "placed";
  const state = name !== "queen" ? name : isClashing ? "clashing" : whose;
  return t("chess.square", { ...rowAndColumn(square), state: t(`chess.square.${state}`) });
}

export function boardViewOf(state: PuzzleState, scene: ReadonlySignal<Scene>): BoardView {
  const { session, cursor, mode } = state;
  const side = computed(() => session.board.value.rows);
  const hovered = signal<Place | undefined>();
  const hover = (square: Place | undefined): void => {
    if (String(square) !== String(hovered.value)) hovered.value = square;
  };
  const subject = computed((): Subject => ({
    rows: side.value,
    cols: side.value,
    margin: isHandheld.value && mode.value === "play" ? "tight" : "roomy",
    playable: isHandheld.value && mode.value !== "watch" ? PLAYABLE : 0,
  }));
  const [camera, phaseNow] = [new Camera(subject), phaseOf(state, scene)];
  followGame(state, camera, subject);

  return {
    camera,
    cursor,
    paint(canvas) {
      const phase = reducesMotion.value ? 1 : phaseNow();
      const { accent, ink } = canvas.palette;
      paintScene(canvas, scene.value, phase);
      if (hovered.value && !scene.value.solver)
        squares(canvas, [hovered.value], { colour: accent, alpha: 0.12 });
      if (cursor.isShown.value)
        squares(canvas, [cursor.cell.value], { colour: ink, width: 2.5 }, 0.02);
      return phase < 1;
    },
    paintOverview: (canvas) => paintScene(canvas, { ...scene.value, spotlight: undefined }),
    begin(pressed) {
      hover(undefined);
      return press(state, pressed);
    },
    hover: (at) => hover(at && squareAt(session.board.value, at)),
    pressKey({ key }) {
      if (key === "Enter") cycleSquare(state, cursor.cell.value);
      return key === "Enter";
    },
    describeCell: () => describeSquare(state, scene.value),
  };
}
