// What a win comes to: how its time compares, the streak, and which puzzle comes next.

import { type Message, message } from "../../i18n/message";
import type { Win } from "../../progress/wins";
import { learnHash, placeInSeries, seriesHash } from "../state/course";
import { type Standing, hasWon, nextInSeries, standingIn, streakOf } from "../state/standing";
import type { PuzzleState } from "../state/state";
import { type Times, timeBeaten, timesOf, winsLike } from "../state/times";

export interface Result {
  /** The first win of this puzzle, which is the one that counts. */
  first?: Win;
  isFirst: boolean;
  times?: Times;
  beaten?: number;
  /** After a daily puzzle that counts towards it. */
  streak?: number;
  series?: { done: number; count: number };
  /** Without one, another of the same kind is to be made. */
  next?: { label: Message; hash: string };
}

/** Today's puzzles go before that day's others, since a tab is often left open overnight. */
function nextDaily(standings: Standing[], day: string, now: string): Result["next"] {
  const [next] = [now, day].flatMap((date) =>
    standings.flatMap(({ genre, solved }) => (solved.has(date) ? [] : { genre, date })),
  );
  if (!next) return undefined;
  const name = message(`view.${next.genre.name}`);
  return {
    label: message(next.date === now ? "won.next.today" : "won.next.day", { name }),
    hash: learnHash(next.genre, "daily", next.date),
  };
}

export function resultOf({ genre, genres, session, services }: PuzzleState, now: string): Result {
  const { route, day, seconds } = session.record.value;
  const own = standingIn(services.records, genre);
  const first = own.wins.find((win) => win.route === route);
  const isFirst = first?.seconds === seconds;
  const result: Result = {
    first,
    isFirst,
    times: first?.grade ? timesOf(winsLike(first, own.wins)) : undefined,
    beaten: first?.grade && isFirst ? timeBeaten(first, own.wins) : undefined,
  };
  if (day) {
    const others = genres.filter(({ name, graded }) => graded?.course && name !== genre.name);
    const standings = [own, ...others.map((other) => standingIn(services.records, other))];
    const streak = own.onTime.has(day) ? streakOf(standings, now).current : 0;
    return { ...result, streak: streak || undefined, next: nextDaily(standings, day, now) };
  }
  const { count } = placeInSeries(genre, route) ?? {};
  if (!count) return result;
  const done = genre.graded?.course?.series.filter((puzzle) => hasWon(own, puzzle)).length ?? 0;
  const next = nextInSeries(own, route);
  return {
    ...result,
    series: { done, count },
    next: next && { label: message("play.next"), hash: seriesHash(genre, next) },
  };
}
