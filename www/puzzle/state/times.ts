// The player's times by size and grade. Only a win that took no help has a time to compare.

import type { Win } from "../../progress/wins";
import { GRADES } from "./supply";

export interface Times {
  /** Of all the wins, with a time or not. */
  count: number;
  /** In whole seconds, as they are shown. The usual time is the median. */
  best?: number;
  usual?: number;
}

export const timeOf = ({ isUnaided, seconds }: Win): number | undefined =>
  isUnaided && seconds > 0 ? Math.max(1, Math.floor(seconds)) : undefined;

export function timesOf(wins: Win[]): Times {
  const times = wins.flatMap((win) => timeOf(win) ?? []).sort((one, other) => one - other);
  const half = (times.length - 1) / 2;
  const [lower, upper = 0] = [times[Math.floor(half)], times[Math.ceil(half)]];
  return { count: wins.length, best: times[0], usual: lower && (lower + upper) / 2 };
}

const rankOf = ({ grade }: Win): number => GRADES.findIndex((each) => each === grade);

/** Zero for wins of one genre at the same size and grade. */
const compare = (one: Win, other: Win): number =>
  one.kind.localeCompare(other.kind) ||
  one.width * one.height - other.width * other.height ||
  one.width - other.width ||
  rankOf(one) - rankOf(other);

export const winsLike = (win: Win, wins: Win[]): Win[] =>
  wins.filter((other) => compare(win, other) === 0);

/** The best time before this win, if this one beat it. */
export function timeBeaten(win: Win, wins: Win[]): number | undefined {
  const { best = 0 } = timesOf(winsLike(win, wins).filter(({ at }) => at < win.at));
  return (timeOf(win) ?? Infinity) < best ? best : undefined;
}

/** A row for each size and grade, smallest and easiest first. */
export function tableOf(wins: Win[]): (Win & Times)[] {
  const sorted = wins.filter((win) => rankOf(win) >= 0).sort(compare);
  return sorted
    .filter((win, at) => at === 0 || compare(win, sorted[at - 1] ?? win) !== 0)
    .map((win) => ({ ...win, ...timesOf(winsLike(win, sorted)) }));
}
