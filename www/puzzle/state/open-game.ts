// Finds the game that a link, an import or a return visit means, saved or new.

import { Game } from "../../wasm/gridtrace";
import type { Genre } from "./genre";
import { type SavedGame, type SavedGames, newRecord } from "./saved-games";
import { gameAt } from "./snapshot";

export interface OpenGame {
  game: Game;
  record: SavedGame;
}

export function begin(genre: Genre, position: string, fields: Partial<SavedGame> = {}): OpenGame {
  const game = gameAt(genre, position);
  const route = game.route();
  return { game, record: newRecord({ route, draft: genre.isBlank(route), ...fields }) };
}

/** The first of these games that is whole and fits. Each is read afresh from what is stored. */
export function resume(
  games: SavedGames,
  records: (SavedGame | null | undefined)[],
  fits: (game: Game) => boolean = () => true,
): OpenGame | undefined {
  for (const record of records) {
    if (!record) continue;
    const game = Game.restore(games.genre.name, record.moves);
    if (!game) games.records.report("corrupt");
    if (game && fits(game)) return { game, record };
  }
  return undefined;
}

/** The saved games with these clues: those of the wanted sort first, and of them the begun ones. */
export function gamesOn(games: SavedGames, route: string, wantsDraft: boolean): SavedGame[] {
  const rank = ({ draft, begun }: SavedGame): number =>
    2 * Number(draft === wantsDraft) + Number(begun);
  const found = games.all().filter((record) => record.route === route);
  return found.sort((one, other) => rank(other) - rank(one));
}

/**
 * A clean board resumes the latest game with its clues, unless only the `same` marks will do.
 * One with marks resumes only its double.
 */
export function resumeOrBegin(
  { genre, games }: { genre: Genre; games: SavedGames },
  position: string,
  title = "",
  wanted?: "draft" | "same",
): OpenGame {
  const game = gameAt(genre, position);
  const [route, marked] = [game.route(), game.position(false)];
  const fits = (saved: Game): boolean =>
    (marked === game.barePosition() && wanted !== "same") || saved.position(false) === marked;
  const saved = resume(games, gamesOn(games, route, !!wanted), fits);
  if (!saved) return begin(genre, position, { title });
  return { ...saved, record: { ...saved.record, title: saved.record.title || title } };
}
