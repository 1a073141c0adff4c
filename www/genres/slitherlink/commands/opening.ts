// Commands that put another game in front. The one that was there stays saved as it was.

import { batch } from "@preact/signals";
import { reasonOf } from "../../../engine/refusal";
import { type Action, type Message, message } from "../../../i18n/message";
import { type Route, oneOf, stepOf } from "../../../platform/route";
import { sentence } from "../../../player/sentence";
import { MODES, type Mode } from "../../../shell/view";
import { readRoute } from "../../../wasm/gridtrace";
import { GENRE, blankGame, gameAt } from "../state/engine";
import { type Example, FIRST } from "../state/examples";
import { type OpenGame, begin, gamesOn, isBlank, resume, resumeOrBegin } from "../state/open-game";
import { type RunStart, STRATEGIES } from "../state/solver-session";
import type { SlitherlinkState } from "../state/state";
import { orderOf } from "../state/supply";
import { chooseMode } from "./watching";

interface Opening {
  mode?: Mode;
  start?: Partial<RunStart>;
  step?: number;
  keepsWayBack?: boolean;
}

/** The mode that suits a game that is taken up again. */
function modeFor({ game, record }: OpenGame): Mode {
  if (record.draft) return "create";
  return game.position(false) === game.barePosition() ? "watch" : "play";
}

export function open(state: SlitherlinkState, opened: OpenGame, how: Opening = {}): void {
  const { session, solver, presenter, making, clock, technique } = state;
  const dropped = making.progress.value?.label;
  clock.tick();
  batch(() => {
    making.cancel();
    chooseMode(state, how.mode ?? modeFor(opened));
    presenter.replaced.value ??= dropped;
    technique.value = undefined;
    session.open(opened, how.keepsWayBack);
    solver.begin({ position: session.position.value, ...how.start }, how.step);
  });
  state.hasOpened = true;
}

/** A player who picks another puzzle goes on playing. */
export function openSaved(state: SlitherlinkState, opened: OpenGame): void {
  const keepsMode = !opened.record.draft && state.mode.value === "play";
  open(state, opened, { mode: keepsMode ? "play" : undefined });
}

export function openBlank(
  state: SlitherlinkState,
  width: number,
  height: number,
  tiling?: string,
): void {
  open(state, begin(blankGame(width, height, tiling)));
}

export function openExample(state: SlitherlinkState, { route, strategy }: Example): void {
  const opened = resumeOrBegin(state.session.games, readRoute(GENRE, route).position);
  const mode = state.mode.value === "play" ? "play" : "watch";
  open(state, opened, { mode, start: strategy && { strategy } });
}

export function openPrevious(state: SlitherlinkState): void {
  const previous = state.session.previous();
  if (!previous) return;
  state.session.forget(previous.record.id);
  open(state, previous, { keepsWayBack: false });
}

/** Opens a puzzle that has come from outside, and says these words about it. */
export function openImported(
  state: SlitherlinkState,
  position: string,
  title: string,
  words: Message[],
  ...actions: Action[]
): void {
  const opened = resumeOrBegin(state.session.games, position, title);
  const isMarked = modeFor(opened) === "play";
  open(state, opened, {
    mode: isMarked && state.mode.value === "watch" ? "play" : state.mode.value,
  });
  const tone = words.length > 1 ? "guess" : "plain";
  state.presenter.show({ sentence: sentence(words, tone, ...actions) });
}

export async function newPuzzle(state: SlitherlinkState): Promise<void> {
  const { presenter, making, supply, services } = state;
  const order = orderOf(services.settings);
  const refuse = (reason: Message): void =>
    presenter.say(message("new.refused", { reason }), "conflict");
  presenter.clear();
  try {
    const made = await making.run(message("activity.generating"), (options) =>
      supply.take(order, options),
    );
    if ("refusal" in made) return refuse(made.refusal);
    const { width, height, grade } = order;
    // A setter goes on setting, and anyone else is to play it.
    const mode = state.mode.value === "create" ? "create" : "play";
    open(state, begin(gameAt(made.position), { grade, authored: mode === "create" }), { mode });
    presenter.say(message("new.ready", { width, height, grade: message(`grade.${grade}`) }));
  } catch (error) {
    refuse(reasonOf(error));
  }
}

/** The mode of a link that names none. */
export function defaultMode(route: string, hasMarks: boolean, step: number): Mode {
  if (step > 0) return "watch";
  return isBlank(route) ? "create" : hasMarks ? "play" : "watch";
}

/**
 * `marks` are a game's, and `from` only a run's. With either, or a step, the run starts from
 * exactly what the link says, whatever is saved or set here.
 */
function openLink(state: SlitherlinkState, link: Route): Message[] {
  const { games } = state.session;
  const [{ position: bare, warnings }, { query, memo }] = [readRoute(GENRE, link.path), link];
  const [route, step, marks, from] = [
    gameAt(bare).route(),
    stepOf(link),
    query.get("marks"),
    query.get("from"),
  ];
  const withMarks = (some: string | null): string =>
    some ? gameAt(`${route}/${some}`).position(false) : bare;
  const [marked, position] = [withMarks(marks), withMarks(from ?? marks)];
  const mode = oneOf(MODES, query.get("mode")) ?? defaultMode(route, !!marks, step);
  const strategy = oneOf(STRATEGIES, query.get("strategy")) ?? "human";

  // An entry of the browser's history means its own game, and no other with the same clues.
  const remembered = memo === undefined ? null : games.load(memo);
  const opened =
    (remembered === undefined
      ? begin(gameAt(marked), { id: memo })
      : resume(games, [remembered])) ??
    resume(games, step > 0 ? gamesOn(games, route, false) : []) ??
    resumeOrBegin(games, marked, "", mode === "create");
  const isRun = (step > 0 || from !== null) && opened.record.route === route;
  open(state, opened, {
    mode,
    start: isRun ? { strategy, position } : { strategy },
    step: isRun ? step : 0,
  });
  return warnings;
}

function openLatest(state: SlitherlinkState, mode?: Mode): void {
  const { games } = state.session;
  const latest = resume(games, games.all());
  if (latest) open(state, latest, { mode });
  else open(state, resumeOrBegin(games, readRoute(GENRE, FIRST.route).position), { mode });
}

/** A route with no puzzle, or a damaged one, leaves the board as it was. */
export function openRoute(state: SlitherlinkState, route: Route): void {
  const mode = oneOf(MODES, route.query.get("mode"));
  let faults: Message[] | undefined;
  try {
    if (route.view === "slitherlink" && route.path) faults = openLink(state, route);
    else if (mode && state.hasOpened) chooseMode(state, mode);
  } catch (error) {
    faults = [message("open.bad-link", { reason: reasonOf(error) })];
  }
  if (!state.hasOpened) openLatest(state, mode);
  if (faults?.length)
    state.presenter.answer.value = { sentence: { parts: faults, tone: "conflict", actions: [] } };
}
