// What the page says: about an answer, else the solver's step, else the state of the game.

import { type Action, type Message, formatDuration, message } from "../../i18n/message";
import { pointing } from "../../i18n/pointers";
import { type Sentence, action, sentence, stepSentence } from "../../player/sentence";
import { undo } from "../commands/moves";
import { anotherPuzzle } from "../commands/opening";
import { chooseMode, solve, watch } from "../commands/watching";
import { placeInSeries } from "../state/course";
import type { PuzzleState } from "../state/state";

const faultOf = ({ genre, session }: PuzzleState): Message | undefined =>
  session.board.value.complaint ?? genre.faultOf?.(session.board.value);

function ofRules({ genre, session }: PuzzleState): Sentence {
  return { ...sentence(genre.rules(session.board.value)), statesRules: true };
}

/** What Watch offers beside a board that is not bare. */
export function waysBack(state: PuzzleState): Action[] {
  return [
    action("watch.play-on", () => chooseMode(state, "play")),
    ...(state.session.canUndo.value ? [action("history.undo", () => undo(state))] : []),
  ];
}

function ofWin(state: PuzzleState): Sentence {
  const { won, seconds } = state.session.record.value;
  const isTimed = seconds > 0 && !state.services.settings.hideClock.value;
  const time = formatDuration(Math.max(1, seconds));
  const words = message(!won ? "play.finished" : isTimed ? "play.won" : "play.won-untimed", {
    time,
  });
  // In Your turn, a win's card offers the next puzzle.
  const hasCard = won && state.mode.value === "play";
  const onward = state.supply && !hasCard ? [action("play.next", () => anotherPuzzle(state))] : [];
  return sentence(words, "solution", ...onward);
}

function ofPlay(state: PuzzleState): Sentence {
  const board = state.session.board.value;
  const fault = faultOf(state);
  if (board.solved) return ofWin(state);
  if (fault) return sentence(fault, "conflict");
  if (board.inTrial) return sentence(message("play.trial"), "guess");
  if (state.clock.isPaused.value) return sentence(message("play.paused"));
  if (board.marked) return sentence(message("play.going"));
  const { number = 1, technique } = placeInSeries(state.genre, state.session.route.value) ?? {};
  if (number === 1) return ofRules(state);
  return sentence([message("series.new"), message(`technique.${technique}.about`)]);
}

function ofEnd(state: PuzzleState): Sentence {
  const { solver, verdicts } = state;
  const { solutions: count, step } = solver.player.moment.value;
  const ofClues = verdicts.solved.value?.verdict;
  const byMarks = solver.board.value.marked;
  const none =
    !byMarks || ofClues === "none" ? "end.none" : ofClues ? "end.marks" : "end.none-from-marks";
  const ending = message(count === 0 ? none : byMarks ? "end.all.by-marks" : "end.all", { count });
  const cause = step?.kind === "conflict" || step?.kind === "solution" ? [step.sentence] : [];
  const recall =
    count > 0 && step?.kind !== "solution"
      ? [action("end.show", () => solve(state), { count })]
      : [];
  return sentence([...cause, ending], count > 0 ? "solution" : "conflict", ...recall);
}

function ofWatch(state: PuzzleState): Sentence {
  const { solver, session } = state;
  const board = session.board.value;
  if (solver.player.moment.value.atEnd) return ofEnd(state);
  const ofStep = stepSentence(solver.player);
  if (ofStep) return ofStep;
  if (solver.isApart.value) {
    const useOwn = action("watch.use-own", () =>
      watch(state, { position: session.position.value }),
    );
    return sentence(message("watch.apart"), "plain", useOwn);
  }
  if (board.solved) return ofWin(state);
  if (!board.marked) return ofRules(state);
  const fault = faultOf(state);
  return sentence(
    fault ?? message("watch.from-marks"),
    fault ? "conflict" : "plain",
    ...waysBack(state),
  );
}

const VERDICT_TONES = { unique: "solution", multiple: "guess", none: "conflict" } as const;

export function ofCreate(
  { genre, session, verdicts }: PuzzleState,
  ...findings: Message[]
): Sentence {
  const solved = verdicts.solved.value;
  if (genre.isBlank(session.route.value))
    return sentence(message(session.board.value.marked ? "edit.drawing" : "edit.blank"));
  if (!solved)
    return sentence(message(verdicts.solved.isStopped ? "verdict.stopped" : "workbench.waiting"));
  return sentence([message(`edit.${solved.verdict}`), ...findings], VERDICT_TONES[solved.verdict]);
}

/** `ofMode` gives the genre's own words for the mode, where it has any. */
export function sentenceOf(state: PuzzleState, ofMode?: () => Sentence | undefined): Sentence {
  const [said, mode] = [state.presenter.sentence, state.mode.value];
  if (said) return { ...said, parts: said.parts.map(pointing) };
  return ofMode?.() ?? (mode === "watch" ? ofWatch : mode === "play" ? ofPlay : ofCreate)(state);
}
