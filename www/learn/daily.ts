// The daily puzzle: a size and a grade from the day of the week, and a seed from the date.

import type { TaskOptions, TaskRunner } from "../engine/protocol";
import { refusal } from "../engine/refusal";
import { type Message, message } from "../i18n/message";
import { begin, gamesOn } from "../genres/slitherlink/state/open-game";
import type { SavedGames } from "../genres/slitherlink/state/saved-games";
import { Game } from "../wasm/gridtrace";
import type { Grade } from "../wasm/tools/gridtrace";

/** From Monday. People compare their times, so this is frozen. */
const WEEK: [side: number, grade: Grade][] = [
  [5, "easy"],
  [7, "easy"],
  [7, "medium"],
  [8, "medium"],
  [8, "hard"],
  [10, "hard"],
  [10, "expert"],
];
const DAY_MS = 86_400_000;
const LONGEST_QUOTE = 24;

/** A day is `YYYY-MM-DD`. Reckoning with it in UTC keeps summer time out of the sums. */
const dayAt = (time: number): string => new Date(time).toISOString().slice(0, 10);
const weekday = (day: string): number => (new Date(day).getUTCDay() + 6) % 7;

/** By the user's own calendar. */
export function today(now = new Date()): string {
  return dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export function dayAfter(day: string, days: number): string {
  return dayAt(Date.parse(day) + days * DAY_MS);
}

export function weekOf(day: string): string[] {
  return WEEK.map((_, index) => dayAfter(day, index - weekday(day)));
}

export function planOf(day: string): { side: number; grade: Grade; seed: number } {
  const [side, grade] = WEEK[weekday(day)] as (typeof WEEK)[number];
  return { side, grade, seed: Number(day.replaceAll("-", "")) };
}

/** Why there is no puzzle for what an address names, if there is none. */
export function faultOfDay(text: string, now = today()): Message | undefined {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
  // The parser takes 30 February for a day in March.
  if (Number.isNaN(time) || dayAt(time) !== text)
    return message("daily.bad-date", { text: text.slice(0, LONGEST_QUOTE), today: now });
  return text > now ? message("daily.future", { day: text, today: now }) : undefined;
}

/** Sees that the day's puzzle is among the saved games, and gives its route. */
export async function prepareDaily(
  games: SavedGames,
  tools: TaskRunner<"tools">,
  day: string,
  options: TaskOptions,
): Promise<string> {
  const known = games.all().find((record) => record.day === day);
  if (known) return known.route;
  const { side, grade, seed } = planOf(day);
  const made = await tools.run("generate", [side, side, grade, "none", seed], options);
  if ("refusal" in made) throw refusal(made.refusal);
  const { game, record } = begin(new Game(made.position), { grade, revision: 1 });
  // It may have been begun from a link to its clues.
  const begun = gamesOn(games, record.route, false).find(({ draft }) => !draft);
  games.write({ ...(begun ?? { ...record, moves: game.save(), savedAt: Date.now() }), day });
  return record.route;
}
