// The daily puzzle: a size and a grade from the day of the week, and a seed from the date.

import type { TaskOptions, TaskRunner } from "../engine/protocol";
import { refusal } from "../engine/refusal";
import { gameAt } from "../genres/slitherlink/state/engine";
import { begin, gamesOn } from "../genres/slitherlink/state/open-game";
import {
  type SavedGame,
  type SavedGames,
  hasBeenWon,
} from "../genres/slitherlink/state/saved-games";
import { type Message, message } from "../i18n/message";
import { today } from "../platform/calendar";
import type { Grade } from "../wasm/gridtrace";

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

/** Of the games with these clues, the one that has got furthest, and of those the latest. */
function furthestOn(games: SavedGames, route: string): SavedGame | undefined {
  const played = gamesOn(games, route, false).filter(({ draft }) => !draft);
  return played.find(({ won }) => won) ?? played.find(hasBeenWon) ?? played[0];
}

/** Sees that the day's puzzle is among the saved games, and gives its game. */
export async function prepareDaily(
  games: SavedGames,
  tools: TaskRunner<"engine">,
  day: string,
  options: TaskOptions,
): Promise<SavedGame> {
  const { side, grade, seed } = planOf(day);
  const generate = async (): Promise<SavedGame> => {
    const made = await tools.run("generateSlitherlink", [side, side, grade, "none", seed], options);
    if ("refusal" in made) throw refusal(made.refusal);
    const { game, record } = begin(gameAt(made.position), { grade, revision: 1 });
    return { ...record, moves: game.save(), savedAt: Date.now() };
  };
  const first = games.all().find((record) => record.day === day) ?? (await generate());
  // It may also have been played from a link to its clues, or have come in a backup.
  const daily = { ...(furthestOn(games, first.route) ?? first), day };
  games.write(daily);
  return daily;
}
