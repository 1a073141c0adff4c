// What the page says: about an answer, else the solver's step, else the state of the game.

import { type Message, formatDuration, message } from "../../../i18n/message";
import { pointing } from "../../../i18n/pointers";
import { type Sentence, action, sentence, stepSentence } from "../../../player/sentence";
import { BoardFlag, type BoardSnapshot, type Pointer } from "../../../wasm/gridtrace";
import { undo } from "../commands/moves";
import { newPuzzle } from "../commands/opening";
import { chooseMode, solve, watch } from "../commands/watching";
import { isBlank } from "../state/open-game";
import { hasFlag, keyOn, numeral } from "../state/snapshot";
import type { SlitherlinkState } from "../state/state";

export const RULES = message("rules.slitherlink");

const rulesOf = (board: BoardSnapshot): Message =>
  board.patch ? message("rules.slitherlink.tiled") : RULES;

/** "This 3" to the eye, since the board does not number its faces. */
function clueInFace({ clues }: BoardSnapshot, face: number): Pointer {
  const clue = numeral(clues[face]);
  return {
    ...message("at.clue", { clue, cell: message("place.face", { number: face + 1 }) }),
    near: message("near.clue", { clue, which: message("near.this") }),
    at: [1, face],
  };
}

/** The first broken rule that the board shows. */
function faultOf(board: BoardSnapshot): Message | undefined {
  const { slots, badDots, rows, cols } = board;
  const isWrong = (slot: number): boolean => hasFlag(slot, BoardFlag.Wrong);
  const [dot, cell] = [badDots[0], slots.findIndex(isWrong)];
  if (dot)
    return message(keyOn(board, "play.bad-dot"), {
      row: Math.min(dot[0] + 1, rows),
      column: Math.min(dot[1] + 1, cols),
    });
  if (slots.subarray(rows * cols).some(isWrong)) return message("play.early-loop");
  if (cell < 0) return undefined;
  if (board.patch) return message("play.bad-clue.tiled", { place: clueInFace(board, cell) });
  return message("play.bad-clue", {
    row: Math.floor(cell / cols) + 1,
    column: (cell % cols) + 1,
  });
}

function ofWin(state: SlitherlinkState): Sentence {
  const { won, seconds } = state.session.record.value;
  const isTimed = seconds > 0 && !state.services.settings.hideClock.value;
  const time = formatDuration(Math.max(1, seconds));
  const words = message(!won ? "play.finished" : isTimed ? "play.won" : "play.won-untimed", {
    time,
  });
  return sentence(
    words,
    "solution",
    action("play.next", () => newPuzzle(state)),
  );
}

function ofPlay(state: SlitherlinkState): Sentence {
  const board = state.session.board.value;
  const fault = faultOf(board);
  if (board.solved) return ofWin(state);
  if (fault) return sentence(fault, "conflict");
  if (board.inTrial) return sentence(message("play.trial"), "guess");
  if (state.clock.isPaused.value) return sentence(message("play.paused"));
  return sentence(board.marked ? message("play.going") : rulesOf(board));
}

function ofEnd(state: SlitherlinkState): Sentence {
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

function ofWatch(state: SlitherlinkState): Sentence {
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
  if (!board.marked) return sentence(rulesOf(board));
  const actions = [
    action("watch.play-on", () => chooseMode(state, "play")),
    ...(session.canUndo.value ? [action("history.undo", () => undo(state))] : []),
  ];
  const fault = faultOf(board);
  return sentence(fault ?? message("watch.from-marks"), fault ? "conflict" : "plain", ...actions);
}

const VERDICT_TONES = { unique: "solution", multiple: "guess", none: "conflict" } as const;

function ofCreate({ session, verdicts, drawsFindings }: SlitherlinkState): Sentence {
  const [solved, analysed] = [verdicts.solved.value, verdicts.analysed.value];
  if (isBlank(session.route.value))
    return sentence(message(session.board.value.marked ? "edit.drawing" : "edit.blank"));
  if (!solved)
    return sentence(message(verdicts.solved.isStopped ? "verdict.stopped" : "workbench.waiting"));
  // Words about shaded cells and marked clues hold only while those are drawn.
  const finding = analysed && drawsFindings.value ? [analysed.summary] : [];
  return sentence([message(`edit.${solved.verdict}`), ...finding], VERDICT_TONES[solved.verdict]);
}

const BY_MODE = { watch: ofWatch, play: ofPlay, create: ofCreate };

export function sentenceOf(state: SlitherlinkState): Sentence {
  const said = state.presenter.sentence;
  return said ? { ...said, parts: said.parts.map(pointing) } : BY_MODE[state.mode.value](state);
}
