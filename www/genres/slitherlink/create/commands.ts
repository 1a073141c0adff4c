// A setter's commands: clues from a loop, and the workbench's one-click fixes.

import { MARK, markOf, rowAndColumn } from "../../../canvas/slots";
import { type Action, type Message, message } from "../../../i18n/message";
import { type Tone, action, sentence } from "../../../player/sentence";
import { move, setClue, undo } from "../../../puzzle/commands/moves";
import { solveClues, watch } from "../../../puzzle/commands/watching";
import type { PuzzleState } from "../../../puzzle/state/state";
import { randomSeed } from "../../../puzzle/state/supply";
import { type Place, type Solved, cluesFromLoop as writeClues } from "../../../wasm/gridtrace";
import { gameAt } from "../state/engine";
import { orderOf, symmetryOf } from "../state/orders";
import { keyOn, numeral } from "../state/snapshot";

/** What the last change had to say for itself, as that it was made on a copy. */
const noticesOf = ({ presenter }: PuzzleState): Message[] =>
  presenter.answer.value?.sentence.parts ?? [];

function report(state: PuzzleState, words: Message, tone: Tone, ...actions: Action[]): void {
  state.presenter.show({ sentence: sentence([words, ...noticesOf(state)], tone, ...actions) });
}

function offerToWatch(state: PuzzleState): Action {
  return action("edit.watch", () => {
    watch(state, {});
    state.presenter.drive((player) => player.play());
  });
}

export async function cluesFromLoop(state: PuzzleState): Promise<void> {
  const { presenter, session } = state;
  const flaw = writeClues(session.game);
  if (flaw)
    return presenter.show({
      sentence: sentence(flaw.message, "conflict"),
      overlay: { wrong: flaw.places },
    });
  move(state);
  const notices = noticesOf(state);
  return presenter.ask(
    message("activity.deciding"),
    (options) => solveClues(state, options),
    ({ verdict }) => {
      const isUnique = verdict === "unique";
      const words = message(isUnique ? "edit.clues-written" : "edit.clues-fit-another");
      const next = isUnique ? offerToWatch(state) : action("edit.loop-back", () => undo(state));
      presenter.show({
        sentence: sentence([words, ...notices], isUnique ? "deduce" : "guess", next),
      });
    },
  );
}

export function thinOut(state: PuzzleState): Promise<void> {
  const { presenter, session, engine } = state;
  const before = session.board.value.clues;
  return presenter.ask(
    message("activity.thinning"),
    (options) => engine.run("thin", [session.barePosition.value], options),
    ({ position }) => {
      move(state, (game) => game.takeClues(position));
      const count = [...session.board.value.clues].filter(
        (clue, cell) => clue !== before[cell],
      ).length;
      report(state, message("workbench.thinned", { count }), "deduce");
    },
  );
}

function changeClue(state: PuzzleState, cell: Place, clue: string, key: string): void {
  setClue(state, cell, clue);
  state.cursor.put(cell);
  const where = rowAndColumn(cell);
  const words = message(keyOn(state.session.board.value, key), { clue: numeral(clue), ...where });
  report(state, words, "deduce");
}

/** The clue is asked for afresh, since it must fit whatever the setter has drawn. */
export function addClue(state: PuzzleState): Promise<void> {
  const { presenter, session, engine } = state;
  return presenter.ask(
    message("activity.analysing"),
    (options) => engine.run("analyse", [session.game.position(false)], options),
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
export function removeClash(state: PuzzleState, clash: Place[]): void {
  const cell =
    clash.find((each) => String(each) === String(state.cursor.cell.value)) ?? clash.at(-1);
  if (cell) changeClue(state, cell, ".", "workbench.removed");
}

/** The loop that the clues pin down, unless the setter has drawn another over them. */
function positionWithLoop({ session }: PuzzleState, { verdict, solutions }: Solved): string {
  const [solution = []] = solutions;
  const differs = (slot: number, at: number): boolean =>
    ![MARK.unknown, markOf(solution[at])].includes(markOf(slot));
  const isRedrawn = !session.hasPlayersMarks && session.board.value.slots.some(differs);
  if (verdict !== "unique" || isRedrawn) return session.game.position(false);
  const copy = gameAt(session.barePosition.value);
  solution.forEach((mark, slot) => copy.setMark(slot, mark));
  copy.commit(false);
  return copy.position(false);
}

export function makeFromLoop(state: PuzzleState): Promise<void> {
  const { presenter, engine, services } = state;
  const { grade } = orderOf(services.settings);
  const symmetry = state.session.board.value.patch ? "none" : symmetryOf(services.settings);
  return presenter.ask(
    message("activity.generating"),
    async (options) => {
      const position = positionWithLoop(state, await solveClues(state, options));
      return engine.run("generateFromLoop", [position, grade, symmetry, randomSeed()], options);
    },
    (made) => {
      if ("refusal" in made)
        return presenter.show({
          sentence: sentence(made.refusal, "conflict"),
          overlay: { wrong: made.places },
        });
      move(state, (game) => game.replace(made.position));
      const done = message("workbench.made", { grade: message(`grade.${grade}`) });
      report(state, done, "solution", offerToWatch(state));
    },
  );
}
