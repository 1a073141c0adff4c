// Joins the state to the board's canvas: what is painted, where the camera looks, what a press does.

import { type ReadonlySignal, computed, signal } from "@preact/signals";
import type { BoardView } from "../../../canvas/board";
import { Camera, type Subject } from "../../../canvas/camera";
import type { Cursor } from "../../../canvas/cursor";
import { type PaintContext, addPolygon, cornersOf, draw } from "../../../canvas/pens";
import { topologyOf } from "../../../canvas/topology";
import { placesIn } from "../../../i18n";
import { isHandheld, reducesMotion } from "../../../platform/browser";
import type { Sentence } from "../../../player/sentence";
import { followGame, framing } from "../../../puzzle/parts/follow";
import { paintHalo, paintPointed } from "../../../puzzle/parts/pointing";
import { areaOf, isStudied, wordsOf } from "../../../puzzle/present/explanation";
import { phaseOf } from "../../../puzzle/present/phase";
import type { Scene } from "../../../puzzle/state/scene";
import type { PuzzleState } from "../../../puzzle/state/state";
import { pointedAtFromPanel } from "../../../ui/phrase";
import type { Message, Place } from "../../../wasm/gridtrace";
import { withSteadyColours } from "../scene/paths";
import { press, pressKey, targetAt, turnedSide } from "./input";
import { paintNumbers, spotsIn } from "./paint/naming";
import { light, ring } from "./paint/reasons";
import { paintScene } from "./paint/scene";
import { describeCell } from "./speech";

/** The smallest cell that a finger, and a mouse, can be asked to play on. */
const PLAYABLE = { touch: 28, mouse: 20 };

function namesPlace(words: Message): boolean {
  const isPlace = ([name, value]: Message["args"][number]): boolean =>
    name === "row" || (typeof value === "object" && !("near" in value) && namesPlace(value));
  return placesIn(words).length > 0 || words.args.some(isPlace);
}

function subjectOf({ mode, solver }: PuzzleState, scene: Scene): Subject {
  const { board, spotlight, area, wrong } = scene;
  const isFinished = board.solved || spotlight?.kind === "solution";
  const isWhole =
    isFinished ||
    (mode.value === "watch" && (!isHandheld.value || !solver.player.isFollowable.value));
  // Large faces soon fill a phone, and need not suit a finger while they are only watched.
  const isReadOnly = board.patch && mode.value === "watch";
  const argued = areaOf(scene);
  const place =
    (area && spotsIn(board, wordsOf(scene))[0]) ??
    spotlight?.changes?.[0]?.at ??
    spotlight?.premises?.[0] ??
    (mode.value === "create" ? undefined : (area ?? wrong)?.[0]);
  return {
    rows: board.rows,
    cols: board.cols,
    patch: board.patch,
    margin: isHandheld.value && mode.value === "play" ? "tight" : "roomy",
    playable:
      isWhole && !argued ? 0 : PLAYABLE[isHandheld.value && !isReadOnly ? "touch" : "mouse"],
    focus: place && solver.player.isFollowable.value ? topologyOf(board).middle(place) : undefined,
    ...(argued && framing(argued)),
    isStudied: isStudied(scene),
  };
}

function paintCursor(canvas: PaintContext, cursor: Cursor): void {
  const [frame, colour] = [new Path2D(), canvas.palette.accent];
  addPolygon(frame, cornersOf(canvas, cursor.cell.value, 0.72), canvas.size * 0.13);
  draw(canvas, frame, { colour, width: 2 });
  if (canvas.patch && cursor.isShown.value) ring(canvas, turnedSide(canvas, cursor), colour);
}

export function boardViewOf(
  state: PuzzleState,
  scene: ReadonlySignal<Scene>,
  sentence: ReadonlySignal<Sentence>,
): BoardView {
  const { cursor, mode, solver } = state;
  const hovered = signal<Place | undefined>();
  const hover = (place: Place | undefined): void => {
    if (String(place) !== String(hovered.value)) hovered.value = place;
  };
  // They stay up between the sentences of a run or an argument, so as not to flicker.
  const hasNumbers = computed(
    () => scene.value.spotlight?.sentence !== undefined || sentence.value.parts.some(namesPlace),
  );
  const faultyPlace = computed(() =>
    mode.value === "create" ? placesIn(...sentence.value.parts)[0]?.at : undefined,
  );
  const phaseNow = phaseOf(state, scene);
  const subject = computed(() => subjectOf(state, scene.value));
  const camera = new Camera(subject);
  followGame(state, camera, subject);
  const coloured = withSteadyColours(scene, state.session.isStroking);
  return {
    camera,
    cursor,
    paint(canvas) {
      const { board, solver: solving } = scene.value;
      const phase = reducesMotion.value ? 1 : phaseNow();
      // A step's picture must not depend on where the mouse was left.
      if (hovered.value && !solving) light(canvas, [hovered.value], canvas.palette.soft, 0.14);
      paintScene(canvas, coloured.value, phase);
      const logged = solver.player.log.peek().map(({ step }) => step.sentence);
      paintPointed(canvas, [...wordsOf(scene.value), ...sentence.peek().parts, ...logged]);
      const pointed = pointedAtFromPanel.value ?? faultyPlace.value;
      if (pointed) paintHalo(canvas, pointed);
      if (hasNumbers.value && !board.patch) paintNumbers(canvas);
      if (cursor.isShown.value || mode.value === "create") paintCursor(canvas, cursor);
      return phase < 1;
    },
    paintOverview: (canvas) =>
      paintScene(canvas, { board: scene.value.board, solver: scene.value.solver }),
    begin(pressed) {
      hover(undefined);
      return press(state, pressed);
    },
    hover: (at) => hover(at && targetAt(state, at)),
    pressKey: (event) => pressKey(state, event),
    describeCell: () =>
      describeCell(scene.value, cursor.cell.value, turnedSide(scene.value.board, cursor)),
  };
}
