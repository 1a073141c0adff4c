// A setter's commands: a name, clues from a loop, and the workbench's one-click fixes.

import { message } from "../../../i18n/message";
import { type Sentence, action, sentence } from "../../../player/sentence";
import type { Place } from "../../../wasm/gridtrace";
import { gameAt } from "../state/engines";
import { keyOn, numeral } from "../state/snapshot";
import type { SlitherlinkState } from "../state/state";
import { orderOf, randomSeed, symmetryOf } from "../state/supply";
import { move, setClue } from "./moves";
import { drive, watch } from "./watching";

function offerToWatch(state: SlitherlinkState, said: Sentence): void {
  const play = (): void => {
    watch(state, {});
    drive(state, (player) => player.play());
  };
  state.presenter.show({ sentence: { ...said, actions: [action("edit.watch", play)] } });
}

export function rename({ session }: SlitherlinkState, title: string): void {
  session.annotate({ title });
  // As a revision, it is listed among the user's own, and another tab cannot write over it.
  session.revise(() => {});
}

export function cluesFromLoop(state: SlitherlinkState): void {
  const { presenter, session } = state;
  const flaw = session.game.cluesFromLoop();
  if (flaw) {
    presenter.clear();
    return presenter.show({
      sentence: sentence(flaw.message, "conflict"),
      overlay: { wrong: flaw.places },
    });
  }
  move(state);
  offerToWatch(state, sentence(message("edit.clues-written"), "deduce"));
}

export function thinOut(state: SlitherlinkState): Promise<void> {
  const { presenter, session, tools } = state;
  const before = session.board.value.clues;
  return presenter.ask(
    message("activity.thinning"),
    (options) => tools.run("thin", [session.barePosition.value], options),
    ({ position }) => {
      move(state, (game) => game.takeClues(position));
      const count = [...session.board.value.clues].filter(
        (clue, cell) => clue !== before[cell],
      ).length;
      presenter.say(message("workbench.thinned", { count }), "deduce");
    },
  );
}

function changeClue(state: SlitherlinkState, cell: Place, clue: string, key: string): void {
  setClue(state, cell, clue);
  state.cursor.put(cell[1], cell[2]);
  const where = { row: cell[1] + 1, column: cell[2] + 1 };
  const words = message(keyOn(state.session.board.value, key), { clue: numeral(clue), ...where });
  state.presenter.say(words, "deduce");
}

/** The clue is asked for afresh, since it must fit whatever the setter has drawn. */
export function addClue(state: SlitherlinkState): Promise<void> {
  const { presenter, session, tools } = state;
  return presenter.ask(
    message("activity.analysing"),
    (options) => tools.run("analyse", [session.game.position(false)], options),
    ({ analysis }) => {
      const suggestion = analysis.verdict === "multiple" && analysis.suggestion;
      if (suggestion)
        changeClue(
          state,
          suggestion.cell,
          suggestion.clue.toString(16).toUpperCase(),
          "workbench.narrowed",
        );
      else presenter.say(message("workbench.no-clue-fits"), "conflict");
    },
  );
}

/** The clue under the cursor is the likeliest slip, if it is one of those that clash. */
export function removeClash(state: SlitherlinkState, clash: Place[]): void {
  const cell =
    clash.find((each) => String(each) === String(state.cursor.cell.value)) ?? clash.at(-1);
  if (cell) changeClue(state, cell, ".", "workbench.removed");
}

/** The setter's own loop, or on a clean board the one that the clues already pin down. */
function positionWithLoop({ session, verdicts }: SlitherlinkState): string {
  const [copy, solved] = [gameAt(session.game.position(false)), verdicts.solved.value];
  if (!session.board.value.marked && solved?.verdict === "unique")
    solved.solutions[0]?.forEach((mark, slot) => copy.setMark(slot, mark));
  copy.commit(false);
  return copy.position(false);
}

export function makeFromLoop(state: SlitherlinkState): Promise<void> {
  const { presenter, tools, services } = state;
  const { grade } = orderOf(services.settings);
  const symmetry = state.session.board.value.patch ? "none" : symmetryOf(services.settings);
  return presenter.ask(
    message("activity.generating"),
    (options) =>
      tools.run(
        "generateFromLoop",
        [positionWithLoop(state), grade, symmetry, randomSeed()],
        options,
      ),
    (made) => {
      if ("refusal" in made)
        return presenter.show({
          sentence: sentence(made.refusal, "conflict"),
          overlay: { wrong: made.places },
        });
      move(state, (game) => game.replace(made.position));
      const done = message("workbench.made", { grade: message(`grade.${grade}`) });
      offerToWatch(state, sentence(done, "solution"));
    },
  );
}
