// The commands that only N-Queens has: its size, a pasted answer, and the count.

import { MARK, placeOf, slotOf } from "../../../canvas/slots";
import { refusal } from "../../../engine/refusal";
import { message } from "../../../i18n/message";
import type { Sentence } from "../../../player/sentence";
import { move } from "../../../puzzle/commands/moves";
import { open } from "../../../puzzle/commands/opening";
import { resumeOrBegin } from "../../../puzzle/state/open-game";
import { gameAt } from "../../../puzzle/state/snapshot";
import { PuzzleState } from "../../../puzzle/state/state";
import {
  type BoardSnapshot,
  type QueensReview,
  readPuzzles,
  readRoute,
  reviewQueens,
} from "../../../wasm/gridtrace";
import { Count } from "./count";
import { SYMBOLS, isGiven, pieceAt } from "./scene";

export const positionOf = ({ genre }: PuzzleState, route: string): string =>
  readRoute(genre.name, route).position;

/** A setter's board is changed, as a move that can be undone. A player's game is kept as it is. */
export function putBoard(state: PuzzleState, position: string): void {
  if (state.session.isSetting.value) move(state, (game) => game.replace(position));
  else open(state, resumeOrBegin(state.session, position), { mode: state.mode.value });
}

/** The pieces that fit on a board of that size, each as given or as the player's own. */
function carriedOver(
  state: PuzzleState,
  from: BoardSnapshot,
  size: string,
): { position: string; left: number } {
  const game = gameAt(state.genre, positionOf(state, size));
  const [side, pieces] = [
    Number(size),
    [...from.slots.keys()].filter((slot) => pieceAt(from, slot) !== "empty"),
  ];
  const fitting = pieces.filter(
    (slot) => Math.max(slot % from.cols, Math.floor(slot / from.cols)) < side,
  );
  for (const slot of fitting) {
    const [to, piece] = [
      slotOf({ rows: side, cols: side }, placeOf(from, slot)),
      pieceAt(from, slot),
    ];
    if (isGiven(from, slot)) game.setClue(to, SYMBOLS[piece]);
    else game.setMark(to, MARK[piece]);
  }
  game.commit(false);
  return { position: game.position(false), left: pieces.length - fitting.length };
}

/** The board before a run of changes of size, and the position that the last of them made. */
const resized = new WeakMap<PuzzleState, { from: BoardSnapshot; position: string }>();

/** Pieces that a smaller board has no room for come back when it grows again. */
export function resize(state: PuzzleState, size: string): void {
  const [{ session, presenter }, last] = [state, resized.get(state)];
  const from = last?.position === session.position.value ? last.from : session.board.value;
  try {
    const { position, left } = carriedOver(state, from, size);
    putBoard(state, position);
    resized.set(state, { from, position });
    if (left > 0) presenter.say(message("chess.left-off", { count: left, size: from.rows }));
  } catch (error) {
    presenter.refuse(error);
  }
}

/** The routes of the board that a review last showed, and of the one that it answers. */
const reviewed = new WeakMap<PuzzleState, { shown: string; asked: string }>();

/** The board that an answer is checked against. A board that a review has put on show is not it. */
function askedRoute(state: PuzzleState): string {
  const [last, route] = [reviewed.get(state), state.session.route.value];
  return last?.shown === route ? last.asked : route;
}

/** One board goes onto the page, and an answer's review is given back. Throws a refusal. */
export function takeText(state: PuzzleState, text: string): QueensReview | undefined {
  const review = reviewQueens(text, askedRoute(state));
  if (review.isAnswer) return review;
  for (const entry of readPuzzles(state.genre.name, text)) {
    if ("refusal" in entry) throw refusal(entry.refusal);
    putBoard(state, entry.position);
  }
  if (review.warnings.length > 0)
    state.presenter.say([review.summary, ...review.warnings], "guess");
  return undefined;
}

/** Says what a review found of one of its boards, and opens the board if it has a route. */
export function showReviewed(state: PuzzleState, route: string | null, said: Sentence): void {
  if (route) {
    reviewed.set(state, { asked: askedRoute(state), shown: route });
    open(state, resumeOrBegin(state.session, positionOf(state, route), "", "same"), {
      mode: state.mode.value,
    });
  }
  state.presenter.show({ sentence: said });
}

export async function count(
  { presenter, session, solver }: PuzzleState,
  counter: Count,
): Promise<void> {
  const board = { position: session.position.value, size: session.board.value.rows };
  // A second press must not throw away a count that is under way.
  if (counter.job.isRunning && counter.latest.value?.position === board.position)
    return presenter.show(undefined);
  try {
    const total = await presenter.run(() => {
      presenter.replaced.value ??= counter.job.progress.value?.label;
      return counter.run(board);
    });
    const isAwaited =
      board.position === session.position.value &&
      !solver.player.playing.value &&
      !presenter.sentence;
    if (isAwaited && total > 0) presenter.say(message("count.done", { count: total }), "solution");
    else if (isAwaited) presenter.say(message("count.none"), "conflict");
  } catch (error) {
    presenter.refuse(error);
  }
}
