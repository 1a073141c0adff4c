// Keeps what happens to a game in view, on a board that is zoomed in.

import { type ReadonlySignal, effect, untracked } from "@preact/signals";
import type { Camera, Subject } from "../../canvas/camera";
import { type Point, between } from "../../canvas/geometry";
import { MARK, markOf, placeOf } from "../../canvas/slots";
import { BoardFlag, type BoardSnapshot, type Place } from "../../wasm/gridtrace";
import { hasFlag } from "../state/snapshot";
import type { PuzzleState } from "../state/state";

const own = (slot?: number): MARK =>
  hasFlag(slot, BoardFlag.Implied) ? MARK.unknown : markOf(slot);

function changedPlaces(before: BoardSnapshot, after: BoardSnapshot): Place[] {
  const places: Place[] = [];
  if (before.cols !== after.cols || before.rows !== after.rows) return places;
  after.slots.forEach((slot, at) => {
    if (own(slot) !== own(before.slots[at]) || after.clues[at] !== before.clues[at])
      places.push(placeOf(after, at));
  });
  return places;
}

export function followGame(
  { mode, session }: PuzzleState,
  camera: Camera,
  subject: ReadonlySignal<Subject>,
): void {
  // The view stays where a hint has led it. A run's view must depend on its step alone.
  effect(() => {
    if (subject.value.focus && mode.value !== "watch")
      untracked(() => camera.isZoomed.value && camera.hold());
  });

  let last = { game: session.game, board: session.board.peek() };
  effect(() => {
    if (session.isStroking.value) return;
    const before = last;
    last = { game: session.game, board: session.board.value };
    untracked(() => {
      if (before.game === last.game && camera.isZoomed.value)
        camera.revealAny(changedPlaces(before.board, last.board));
    });
  });
}

/** What the camera is to keep in view of a box. */
export function framing([from, to]: [Point, Point]): Pick<Subject, "focus" | "span"> {
  return { focus: between(from, to, 0.5), span: { width: to.x - from.x, height: to.y - from.y } };
}
