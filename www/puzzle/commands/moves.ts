// Changes to the open game: marks, clues, the history and trials.

import { MARK, slotOf } from "../../canvas/slots";
import { message } from "../../i18n/message";
import type { Game, Mark, Place } from "../../wasm/gridtrace";
import type { Saved } from "../state/game-session";
import type { PuzzleState } from "../state/state";
import { noteMistakes } from "./tally";

/** Every change to the game is made through this. */
function change(state: PuzzleState, make: () => Saved): Saved {
  const { session, presenter, clock, mode } = state;
  const before = session.record.value;
  if (mode.value === "play") clock.noteMove();
  return presenter.run(() => {
    const saved = make();
    if (saved === "split") presenter.say(message("tabs.split"), "guess");
    if (saved === "copied" && (before.begun || before.title)) presenter.say(message("edit.copied"));
    if (saved === "locked") presenter.say(message("play.given"));
    return saved;
  });
}

export function move(state: PuzzleState, edit?: (game: Game) => void, isByHand = false): void {
  const before = state.session.game.position(false);
  const saved = change(state, () => state.session.commit(edit, isByHand));
  if (saved === "unchanged" || saved === "locked") return;
  noteMistakes(state, before);
  if (state.session.board.value.solved) state.wonAt.value = performance.now();
}

/** A move of the user's own hand, which the settings may help along. */
export function draw(state: PuzzleState, edit?: (game: Game) => void): void {
  move(state, edit, true);
}

export function setMarks(state: PuzzleState, marks: [Place, Mark][]): void {
  const size = state.session.board.value;
  state.lastMove = marks.at(-1)?.[0];
  move(state, (game) =>
    marks.forEach(([place, mark]) => game.setMark(slotOf(size, place), MARK[mark])),
  );
}

export function erase(state: PuzzleState, places: Place[]): void {
  setMarks(
    state,
    places.map((place) => [place, state.genre.unmarked]),
  );
}

export function setClue(state: PuzzleState, cell: Place, clue: string): void {
  if (state.session.isSetting.value)
    return move(state, (game) => game.setClue(slotOf(state.session.board.value, cell), clue));
  state.presenter.say(message("play.locked"));
}

/** It ends any trial in the same move, so that one Undo brings both back. */
export function clearMarks(state: PuzzleState): void {
  const clear = (game: Game): void => game.replace(game.barePosition());
  if (!state.session.board.value.inTrial) return move(state, clear);
  travel(state, (game) => {
    clear(game);
    game.endTrial(true);
  });
}

/** Says so whenever that ends a trial or brings one back. */
function travel(state: PuzzleState, go: (game: Game) => void): void {
  const { session, presenter } = state;
  const wasInTrial = session.board.value.inTrial;
  change(state, () => session.revise(go));
  const { inTrial, solved } = session.board.value;
  if (inTrial !== wasInTrial && !solved)
    presenter.say(message(inTrial ? "trial.back" : "trial.over"), "retract");
}

export function undo(state: PuzzleState): void {
  if (state.session.canUndo.value) travel(state, (game) => game.undo());
}

export function redo(state: PuzzleState): void {
  if (state.session.canRedo.value) travel(state, (game) => game.redo());
}

export function rewind(state: PuzzleState, moves: number): void {
  travel(state, (game) => Array.from({ length: moves }).forEach(() => game.undo()));
  const ofTrial = state.presenter.answer.value?.sentence.parts ?? [];
  state.presenter.say([message("check.rewound", { count: moves }), ...ofTrial], "retract");
}

export function beginTrial(state: PuzzleState): void {
  change(state, () => state.session.revise((game) => game.beginTrial()));
}

export function endTrial(state: PuzzleState, keep: boolean): void {
  change(state, () => state.session.revise((game) => game.endTrial(keep)));
  if (!state.presenter.answer.value)
    state.presenter.say(message(keep ? "trial.kept" : "trial.discarded"));
}

export function rename({ session }: PuzzleState, title: string): void {
  const { authored, begun } = session.record.value;
  // To name a puzzle that nobody has played is to take it up as one's own draft.
  session.annotate({ title, authored: authored || !begun });
  // As a revision, it is listed among the user's own, and another tab cannot write over it.
  session.revise(() => {});
}

/** Another tab may have moved in the open game. */
export function followOtherTabs({ session, presenter }: PuzzleState): void {
  if (!session.catchUp()) return;
  presenter.run(() => session.board.value.solved || presenter.say(message("tabs.followed")));
}
