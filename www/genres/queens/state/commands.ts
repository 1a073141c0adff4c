// All that a user can do to an N-Queens board.

import { batch } from "@preact/signals";
import { reasonOf } from "../../../engine/refusal";
import { type Message, message } from "../../../i18n/message";
import { type Route, oneOf, stepOf } from "../../../platform/route";
import type { Player } from "../../../player/player";
import { action, sentence } from "../../../player/sentence";
import { MODES, type Mode } from "../../../shell/view";
import {
  MarkCode,
  type QueensAdvice,
  type QueensReview,
  type QueensSetup,
  markQueens,
  openQueens,
  readQueens,
  reviewQueens,
} from "../../../wasm/gridtrace";
import { type QueensState, type RunStart, STRATEGIES, type Visit } from "./state";

export function chooseMode({ mode, presenter, player }: QueensState, chosen: Mode): void {
  batch(() => {
    presenter.clear();
    player.pause();
    mode.value = chosen;
  });
}

export function drive({ presenter, player }: QueensState, command: (player: Player) => void): void {
  presenter.clear();
  command(player);
}

export function chooseRun(state: QueensState, changes: Partial<Omit<RunStart, "setup">>): void {
  state.begin({ ...state.start.value, ...changes, step: 0 });
}

function goTo(state: QueensState, visit: Visit): void {
  batch(() => {
    const isMove = state.hasOpened && visit.setup.path !== state.start.value.setup.path;
    if (isMove) [state.past.value, state.future.value] = [[...state.past.value, state.visit], []];
    state.begin(visit);
  });
}

export function move(state: QueensState, setup: QueensSetup): void {
  if (setup.path === state.start.value.setup.path) state.stroke.value = undefined;
  else goTo(state, { ...state.start.value, setup, step: 0 });
}

function travel(state: QueensState, from: QueensState["past"], to: QueensState["past"]): void {
  const visit = from.value.at(-1);
  if (!visit) return;
  batch(() => {
    [from.value, to.value] = [from.value.slice(0, -1), [...to.value, state.visit]];
    state.begin(visit);
  });
}

export const undo = (state: QueensState): void => travel(state, state.past, state.future);
export const redo = (state: QueensState): void => travel(state, state.future, state.past);

/** Gives the reason if the board is refused, and the one that is open then stays. */
export function tryBoard(state: QueensState, read: () => QueensSetup): Message | undefined {
  try {
    move(state, read());
    return undefined;
  } catch (error) {
    return reasonOf(error);
  }
}

/** The board that an answer is checked against. A board that a review has put on show is not it. */
function askedPath({ reviewed, setup }: QueensState): string {
  return reviewed?.shown === setup.value.path ? reviewed.asked : setup.value.path;
}

/** One board goes onto the page, and an answer to `present`. Gives the reason if the text is refused. */
export function importText(
  state: QueensState,
  text: string,
  present: (state: QueensState, review: QueensReview) => void,
): Message | undefined {
  try {
    const review = reviewQueens(text, askedPath(state));
    if (review.isAnswer) return void present(state, review);
    state.presenter.clear();
    move(state, readQueens(text));
    if (review.warnings.length > 0)
      state.presenter.say([review.summary, ...review.warnings], "guess");
    return undefined;
  } catch (error) {
    return reasonOf(error);
  }
}

/** Says what a review found of one of its boards, and shows the board if it has a path. */
export function showReviewed(
  state: QueensState,
  path: string | null,
  ...words: Parameters<typeof sentence>
): void {
  state.presenter.clear();
  if (path) {
    state.reviewed = { asked: askedPath(state), shown: path };
    move(state, openQueens(path));
  }
  state.presenter.show({ sentence: sentence(...words) });
}

function follow(state: QueensState, { place, lift }: QueensAdvice): void {
  let setup = state.setup.value;
  for (const [, row, col = 0] of lift) setup = markQueens(setup.path, row, col, MarkCode.empty);
  move(state, place ? markQueens(setup.path, place[1], place[2] ?? 0, MarkCode.queen) : setup);
}

/** `Hint`, or only whether the user's own board can still be completed. */
export function advise(state: QueensState, wantsHint: boolean): Promise<void> {
  const { presenter, engine } = state;
  return presenter.ask(
    message("activity.checking"),
    (options) => engine.run("adviseQueens", [state.setup.value.path, wantsHint], options),
    (advice) => {
      const isMove = advice.place !== null || advice.lift.length > 0;
      const tone = isMove ? "hint" : advice.canBeCompleted ? "solution" : "conflict";
      const actions = isMove ? [action("chess.follow", () => follow(state, advice))] : [];
      presenter.show({ sentence: sentence(advice.sentence, tone, ...actions), overlay: advice });
    },
  );
}

export async function count(state: QueensState): Promise<void> {
  const { presenter, player, count: counter } = state;
  const setup = state.setup.value;
  presenter.clear();
  // A second press must not throw away a count that is under way.
  if (counter.job.isRunning && counter.latest.value?.setup.path === setup.path) return;
  presenter.replaced.value ??= counter.job.progress.value?.label;
  try {
    const total = await counter.run(setup);
    const isAwaited =
      setup.path === state.setup.value.path && !player.playing.value && !presenter.sentence;
    if (isAwaited && total > 0) presenter.say(message("count.done", { count: total }), "solution");
    else if (isAwaited) presenter.say(message("count.none"), "conflict");
  } catch (error) {
    presenter.refuse(error);
  }
}

/** A route with no board, or a damaged one, leaves the board as it was. */
export function openRoute(state: QueensState, route: Route): void {
  const { path, query } = route;
  chooseMode(state, oneOf(MODES, query.get("mode")) ?? (path ? "watch" : state.mode.value));
  try {
    const strategy = oneOf(STRATEGIES, query.get("strategy")) ?? "textbook";
    const setup = openQueens(path || state.setup.value.path);
    if (path || !state.hasOpened)
      goTo(state, { setup, strategy, seed: Number(query.get("seed")) >>> 0, step: stepOf(route) });
  } catch (error) {
    state.presenter.say(message("open.bad-link", { reason: reasonOf(error) }), "conflict");
  }
  state.hasOpened = true;
}
