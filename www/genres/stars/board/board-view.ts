// Joins the state to the board's canvas: what is painted, and what pointers and keys do.

import { type ReadonlySignal, computed, signal } from "@preact/signals";
import type { BoardView } from "../../../canvas/board";
import { Camera, type Subject } from "../../../canvas/camera";
import { numberLines, squares } from "../../../canvas/cells";
import { pulse } from "../../../canvas/motion";
import { topologyOf } from "../../../canvas/topology";
import { isHandheld, reducesMotion } from "../../../platform/browser";
import type { Sentence } from "../../../player/sentence";
import { followGame, framing } from "../../../puzzle/parts/follow";
import { paintPointed } from "../../../puzzle/parts/pointing";
import { areaOf } from "../../../puzzle/present/explanation";
import { phaseOf } from "../../../puzzle/present/phase";
import type { Scene } from "../../../puzzle/state/scene";
import type { PuzzleState } from "../../../puzzle/state/state";
import type { Place } from "../../../wasm/gridtrace";
import { paintByKey, paintRegions } from "./brush";
import { press, pressKey } from "./input";
import { paintScene } from "./paint";
import { borderWidth } from "./regions";
import { describeCell } from "./speech";

/** The smallest cell that a finger can be asked to hit. */
const PLAYABLE = 26;
const LANDING_MS = 220;

function subjectOf({ mode }: PuzzleState, scene: Scene): Subject {
  const { board, area, wrong } = scene;
  const isByFinger = isHandheld.value && mode.value !== "watch" && !board.solved;
  const [place, argued] = [mode.value === "play" && (area ?? wrong)?.[0], areaOf(scene)];
  return {
    rows: board.rows,
    cols: board.cols,
    margin: isHandheld.value && mode.value === "play" ? "tight" : "roomy",
    playable: isByFinger ? PLAYABLE : 0,
    focus: place ? topologyOf(board).middle(place) : undefined,
    ...(argued && framing(argued)),
  };
}

export function boardViewOf(
  state: PuzzleState,
  scene: ReadonlySignal<Scene>,
  sentence: ReadonlySignal<Sentence>,
): BoardView {
  const { session, cursor } = state;
  const hovered = signal("");
  const subject = computed(() => subjectOf(state, scene.value));
  const [camera, phaseNow] = [new Camera(subject), phaseOf(state, scene)];
  let [pressedAt, under] = [-Infinity, [] as Place[]];
  followGame(state, camera, subject);

  return {
    camera,
    cursor,
    paint(canvas) {
      const phase = reducesMotion.value ? 1 : phaseNow();
      const landed = reducesMotion.value ? 1 : (performance.now() - pressedAt) / LANDING_MS;
      // A star that is put down swells once.
      const swell = (at: Place): number =>
        1 + 0.2 * pulse(String(at) === String(state.lastMove) ? landed : 0);
      const { accent, ink } = canvas.palette;
      paintScene(canvas, scene.value, phase, {
        swell,
        isColoured: session.isSetting.value || undefined,
      });
      numberLines(canvas, borderWidth(canvas));
      paintPointed(canvas, sentence.peek().parts);
      // A step's picture must not depend on where the mouse was left.
      if (hovered.value && !scene.value.solver)
        squares(canvas, under, { colour: ink, alpha: 0.08 });
      if (cursor.isShown.value) {
        squares(canvas, [cursor.cell.value], { colour: canvas.palette.paper, width: 5 }, 0.1);
        squares(canvas, [cursor.cell.value], { colour: accent, width: 2.5 }, 0.1);
      }
      return Math.min(phase, landed) < 1;
    },
    paintOverview: (canvas) => paintScene(canvas, { ...scene.value, spotlight: undefined }),
    begin(pressed) {
      hovered.value = "";
      const stroke = (session.isSetting.value ? paintRegions : press)(state, pressed);
      const end = (): void => {
        pressedAt = performance.now();
        stroke?.end();
      };
      return stroke && { ...stroke, end };
    },
    hover(at) {
      under = [at && topologyOf(session.board.value).cellAt(at)].filter((cell) => !!cell);
      hovered.value = String(under);
    },
    pressKey: ({ key }) => (session.isSetting.value ? paintByKey : pressKey)(state, key),
    describeCell: () => describeCell(scene.value, cursor.cell.value),
  };
}
