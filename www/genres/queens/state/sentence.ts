// What the page says of a chessboard, where that is not what it says of any puzzle.

import { type Message, message } from "../../../i18n/message";
import { type Sentence, action, sentence, stepSentence } from "../../../player/sentence";
import { watch } from "../../../puzzle/commands/watching";
import { shownMoment } from "../../../puzzle/present/scene";
import { waysBack } from "../../../puzzle/present/sentence";
import { PuzzleState } from "../../../puzzle/state/state";
import { isSolved, queensOn } from "./scene";

const isBare = ({ genre, session }: PuzzleState): boolean =>
  genre.isBlank(session.route.value) && !session.board.value.marked;

function ofBoard(state: PuzzleState): Sentence {
  const [board, mode, isEmpty] = [state.session.board.value, state.mode.value, isBare(state)];
  const actions = mode === "watch" && !isEmpty ? waysBack(state) : [];
  if (isSolved({ board })) return sentence(message("queens.solved-by-hand"), "solution");
  if (board.complaint) return sentence(board.complaint, "conflict", ...actions);
  const going = message("chess.going", { queens: queensOn(board).length, size: board.rows });
  const lead = isEmpty && mode !== "create" ? state.genre.rules(board) : going;
  const how = message(isEmpty || mode !== "watch" ? `chess.how.${mode}` : "chess.from-here");
  const said = sentence([lead, how], "plain", ...actions);
  return isEmpty && mode !== "watch" ? { ...said, statesRules: true } : said;
}

function ofEnd({ solver }: PuzzleState): Sentence {
  const [{ rows: size, clues, marked }, { solutions: count }] = [
    solver.board.value,
    solver.player.moment.value,
  ];
  const isEmpty = !marked && !/\w/.test(clues);
  if (count > 0)
    return sentence(message(isEmpty ? "end.all" : "chess.end-all", { count }), "solution");
  const reason = message(isEmpty ? "queens.no-solution" : "queens.no-completion", { size });
  return sentence(message("chess.end-none", { reason }), "conflict");
}

/** `counting` tells of a count that is under way. */
export function chessSentence(state: PuzzleState, counting?: Message): Sentence | undefined {
  const { session, solver, clock, mode } = state;
  const [{ strategy, seed }, { atEnd, step }] = [solver.start.value, solver.player.moment.value];
  const { solved, inTrial } = session.board.value;
  if (mode.value === "play" && (solved || inTrial || clock.isPaused.value)) return undefined;
  const ofStep = shownMoment(state) && stepSentence(solver.player);
  if (!ofStep && counting) return sentence(counting);
  if (!ofStep) return shownMoment(state) && solver.isApart.value ? undefined : ofBoard(state);
  if (solver.board.value.complaint) return ofStep;
  if (strategy === "repair" && (step?.kind === "solution" || step?.reason === "gave-up"))
    return { ...ofStep, actions: [action("chess.reseed", () => watch(state, { seed: seed + 1 }))] };
  return atEnd ? ofEnd(state) : ofStep;
}
