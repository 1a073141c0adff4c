// The daily puzzle: a size and a grade from the day of the week, and a seed from the date.

import type { TaskOptions, TaskRunner } from "../engine/protocol";
import { refusal } from "../engine/refusal";
import { type Message, message } from "../i18n/message";
import { isDay, today, weekday } from "../platform/calendar";
import type { Course, Order } from "../puzzle/state/genre";
import { begin, gamesOn } from "../puzzle/state/open-game";
import { type SavedGame, type SavedGames, hasBeenWon } from "../puzzle/state/saved-games";
import type { Taught } from "../learn/taught";

const LONGEST_QUOTE = 24;

export const orderOn = ({ week }: Course, day: string): Order => week[weekday(day)] as Order;

/** Why there is no puzzle for what an address names, if there is none. */
export function faultOfDay(text: string, now = today()): Message | undefined {
  if (!isDay(text))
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
  { genre, graded, course }: Taught,
  games: SavedGames,
  engine: TaskRunner<"engine">,
  day: string,
  options: TaskOptions,
): Promise<SavedGame> {
  const generate = async (): Promise<SavedGame> => {
    const seed = Number(day.replaceAll("-", ""));
    const made = await graded.generate(engine, orderOn(course, day), seed, options);
    if ("refusal" in made) throw refusal(made.refusal);
    const { game, record } = begin(genre, made.position, {
      grade: orderOn(course, day).grade,
      revision: 1,
    });
    return { ...record, moves: game.save(), savedAt: Date.now() };
  };
  const first = games.all().find((record) => record.day === day) ?? (await generate());
  // It may also have been played from a link to its clues, or have come in a backup.
  const daily = { ...(furthestOn(games, first.route) ?? first), day };
  games.write(daily);
  return daily;
}
