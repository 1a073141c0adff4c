// Changes to the open game: marks, clues, the history and trials.

import { batch } from "@preact/signals";
import { MARK, slotOf } from "../../../canvas/slots";
import { message } from "../../../i18n/message";
import type { Game, Mark, Place } from "../../../wasm/gridtrace";
import type { Saved } from "../state/game-session";
import type { SlitherlinkState } from "../state/state";
import { noteMistakes } from "./tally";

/** Every change to the game is made through this. */
function change(state: SlitherlinkState, make: () => Saved): Saved {
  const { session, presenter, clock, mode } = state;
  const before = session.record.value;
  presenter.clear();
  if (mode.value === "play") clock.noteMove();
  return batch(() => {
    const saved = make();
    if (saved === "split") presenter.say(message("tabs.split"), "guess");
    if (saved === "copied" && (before.begun || before.title)) presenter.say(message("edit.copied"));
    if (saved === "locked") presenter.say(message("play.given"));
    return saved;
  });
}

export function move(state: SlitherlinkState, edit?: (game: Game) => void): void {
  const before = state.session.game.position(false);
  const saved = change(state, () => state.session.commit(edit));
  if (saved === "unchanged" || saved === "locked") return;
  noteMistakes(state, before);
  if (state.session.board.value.solved) state.wonAt.value = performance.now();
}

/** A move of the user's own hand, which the settings may help along. */
export function draw(state: SlitherlinkState, edit?: (game: Game) => void): void {
  move(state, (game) => {
    edit?.(game);
    state.session.carryLinesOn();
  });
}

export function setMarks(state: SlitherlinkState, marks: [Place, Mark][]): void {
  const size = state.session.board.value;
  state.lastMove = marks.at(-1)?.[0];
  move(state, (game) =>
    marks.forEach(([place, mark]) => game.setMark(slotOf(size, place), MARK[mark])),
  );
}

export function setClue(state: SlitherlinkState, cell: Place, clue: string): void {
  if (state.mode.value === "create")
    return move(state, (game) => game.setClue(slotOf(state.session.board.value, cell), clue));
  state.presenter.clear();
  state.presenter.say(message("play.locked"));
}

/** It ends any trial in the same move, so that one Undo brings both back. */
export function clearMarks(state: SlitherlinkState): void {
  const clear = (game: Game): void => game.replace(game.barePosition());
  if (!state.session.board.value.inTrial) return move(state, clear);
  travel(state, (game) => {
    clear(game);
    game.endTrial(true);
  });
}

/** Says so whenever that ends a trial or brings one back. */
function travel(state: SlitherlinkState, go: (game: Game) => void): void {
  const { session, presenter } = state;
  const wasInTrial = session.board.value.inTrial;
  change(state, () => session.revise(go));
  const { inTrial, solved } = session.board.value;
  if (inTrial !== wasInTrial && !solved)
    presenter.say(message(inTrial ? "trial.back" : "trial.over"), "retract");
}

export function undo(state: SlitherlinkState): void {
  if (state.session.canUndo.value) travel(state, (game) => game.undo());
}

export function redo(state: SlitherlinkState): void {
  if (state.session.canRedo.value) travel(state, (game) => game.redo());
}

export function rewind(state: SlitherlinkState, moves: number): void {
  travel(state, (game) => Array.from({ length: moves }).forEach(() => game.undo()));
  const ofTrial = state.presenter.answer.value?.sentence.parts ?? [];
  state.presenter.say([message("check.rewound", { count: moves }), ...ofTrial], "retract");
}

export function beginTrial(state: SlitherlinkState): void {
  change(state, () => state.session.revise((game) => game.beginTrial()));
}

export function endTrial(state: SlitherlinkState, keep: boolean): void {
  change(state, () => state.session.revise((game) => game.endTrial(keep)));
  if (!state.presenter.answer.value)
    state.presenter.say(message(keep ? "trial.kept" : "trial.discarded"));
}

/** Another tab may have moved in the open game. */
export function followOtherTabs({ session, presenter }: SlitherlinkState): void {
  if (!session.catchUp()) return;
  presenter.clear();
  if (!session.board.value.solved) presenter.say(message("tabs.followed"));
}
