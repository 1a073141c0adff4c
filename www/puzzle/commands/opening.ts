// Commands that put another game in front. The one that was there stays saved as it was.

import { batch } from "@preact/signals";
import { reasonOf } from "../../engine/refusal";
import { type Action, type Message, message } from "../../i18n/message";
import { type Route, oneOf, stepOf } from "../../platform/route";
import { type Tone, action, sentence } from "../../player/sentence";
import { MODES, type Mode } from "../../shell/view";
import { readRoute } from "../../wasm/gridtrace";
import { type Example, type Genre, type Order, isSetting } from "../state/genre";
import { type OpenGame, begin, gamesOn, resume, resumeOrBegin } from "../state/open-game";
import { gameAt } from "../state/snapshot";
import { type RunStart } from "../state/solver-session";
import type { PuzzleState } from "../state/state";
import { GRADES } from "../state/supply";
import { chooseMode } from "./watching";

interface Opening {
  mode?: Mode;
  start?: Partial<RunStart>;
  step?: number;
  keepsWayBack?: boolean;
}

/** The mode that suits a game that is taken up again. */
function modeFor(genre: Genre, { game, record }: OpenGame): Mode {
  if (record.draft) return genre.setsUpInWatch ? "watch" : "create";
  return game.position(false) === game.barePosition() ? "watch" : "play";
}

export function open(state: PuzzleState, opened: OpenGame, how: Opening = {}): void {
  const { session, solver, presenter, making, clock, technique } = state;
  const dropped = making.progress.value?.label;
  clock.tick();
  batch(() => {
    making.cancel();
    chooseMode(state, how.mode ?? modeFor(state.genre, opened));
    presenter.replaced.value ??= dropped;
    technique.value = undefined;
    session.open(opened, how.keepsWayBack);
    solver.begin({ position: session.position.value, ...how.start }, how.step);
  });
  state.hasOpened = true;
}

/** Whoever picks another puzzle goes on playing, or on with their code. */
const keptMode = ({ mode }: PuzzleState): Mode | undefined => oneOf(["play", "code"], mode.value);

export function openSaved(state: PuzzleState, opened: OpenGame): void {
  open(state, opened, { mode: opened.record.draft ? undefined : keptMode(state) });
}

export function openExample(state: PuzzleState, { route, strategy }: Example): void {
  const opened = resumeOrBegin(state.session, readRoute(state.genre.name, route).position);
  const mode = keptMode(state) ?? "watch";
  open(state, opened, { mode, start: strategy ? { strategy } : {} });
}

export function openPrevious(state: PuzzleState): void {
  const previous = state.session.previous();
  if (!previous) return;
  state.session.forget(previous.record.id);
  open(state, previous, { keepsWayBack: false });
}

/** Opens a puzzle that has come from outside, and says these words about it. */
export function openImported(
  state: PuzzleState,
  position: string,
  title: string,
  words: Message[],
  ...actions: Action[]
): void {
  const opened = resumeOrBegin(state.session, position, title);
  const isMarked = modeFor(state.genre, opened) === "play";
  open(state, opened, {
    mode: isMarked && state.mode.value === "watch" ? "play" : state.mode.value,
  });
  const tone = words.length > 1 ? "guess" : "plain";
  state.presenter.show({ sentence: sentence(words, tone, ...actions) });
}

/** What is `wanted` goes before the settings, unless no such puzzle can be made. */
export async function newPuzzle(state: PuzzleState, wanted?: Order): Promise<void> {
  const { genre, presenter, making, supply, services, chooseNew } = state;
  if (!supply) return;
  const order = { ...supply.graded.orderOf(services.settings), ...wanted };
  const choices = chooseNew ? [action("new.options", chooseNew)] : [];
  const say = (words: Message, tone: Tone): void =>
    presenter.show({ sentence: sentence(words, tone, ...choices) });
  try {
    const made = await presenter.run(() =>
      making.run(message("activity.generating"), (options) => supply.take(order, options)),
    );
    if ("refusal" in made) return wanted ? newPuzzle(state) : say(made.refusal, "conflict");
    const { width, height, grade } = order;
    // A setter goes on setting, and anyone else is to play it.
    const mode = state.mode.value === "create" ? "create" : "play";
    open(state, begin(genre, made.position, { grade, authored: mode === "create" }), { mode });
    say(message("new.ready", { width, height, grade: message(`grade.${grade}`) }), "plain");
  } catch (error) {
    say(reasonOf(error), "conflict");
  }
}

/** One of the same size and grade as the open puzzle. */
export function anotherPuzzle(state: PuzzleState): Promise<void> {
  const { genre, session } = state;
  const grade = oneOf(GRADES, session.record.value.grade);
  return newPuzzle(state, grade && { ...genre.shapeOf(session.board.value), grade });
}

/** The mode of a link that names none. */
export function defaultMode(genre: Genre, route: string, hasMarks: boolean, step: number): Mode {
  if (step > 0) return "watch";
  return genre.isBlank(route) && !genre.setsUpInWatch ? "create" : hasMarks ? "play" : "watch";
}

/**
 * `marks` are a game's, and `from` only a run's. With either, or a step, the run starts from
 * exactly what the link says, whatever is saved or set here.
 */
function openLink(state: PuzzleState, link: Route): Message[] {
  const { genre, games } = state.session;
  const [{ position: bare, warnings }, { query, memo }] = [
    readRoute(state.genre.name, link.path),
    link,
  ];
  const [route, step, marks, from] = [
    gameAt(state.genre, bare).route(),
    stepOf(link),
    query.get("marks"),
    query.get("from"),
  ];
  const withMarks = (some: string | null): string =>
    some ? gameAt(state.genre, `${route}/${some}`).position(false) : bare;
  const [marked, position] = [withMarks(marks), withMarks(from ?? marks)];
  const mode = oneOf(MODES, query.get("mode")) ?? defaultMode(genre, route, !!marks, step);
  const strategy = oneOf(genre.strategies, query.get("strategy")) ?? genre.strategies[0];
  const seed = Number(query.get("seed")) >>> 0;
  // Where a link sets a board up, it means that board, and not a game that was played on it.
  const wanted = isSetting(genre, mode) ? (genre.setsUpInWatch ? "same" : "draft") : undefined;

  // An entry of the browser's history means its own game, and no other with the same clues.
  const remembered = memo === undefined ? null : games.load(memo);
  const opened =
    (remembered === undefined ? begin(genre, marked, { id: memo }) : resume(games, [remembered])) ??
    resume(games, step > 0 && !wanted ? gamesOn(games, route, false) : []) ??
    resumeOrBegin(state.session, marked, "", wanted);
  const isRun = (step > 0 || from !== null) && opened.record.route === route;
  open(state, opened, {
    mode,
    start: isRun ? { strategy, seed, position } : { strategy, seed },
    step: isRun ? step : 0,
  });
  return warnings;
}

function openLatest(state: PuzzleState, mode?: Mode): void {
  const { genre, games } = state.session;
  const latest = resume(games, games.all());
  if (latest) open(state, latest, { mode });
  else
    open(state, resumeOrBegin(state.session, readRoute(genre.name, genre.firstRoute).position), {
      mode,
    });
}

/** A route with no puzzle, or a damaged one, leaves the board as it was. */
export function openRoute(state: PuzzleState, route: Route): void {
  const mode = oneOf(MODES, route.query.get("mode"));
  let faults: Message[] | undefined;
  try {
    if (route.view === state.genre.name && route.path) faults = openLink(state, route);
    else if (mode && state.hasOpened) chooseMode(state, mode);
  } catch (error) {
    faults = [message("open.bad-link", { reason: reasonOf(error) })];
  }
  if (!state.hasOpened) openLatest(state, mode);
  if (faults?.length)
    state.presenter.answer.value = { sentence: { parts: faults, tone: "conflict", actions: [] } };
}
