// Finds the game that a link, an import or a return visit means, saved or new.

import type { Route } from "../app/route";
import { storageFaults } from "../app/storage";
import { Game, type Message, readRoute } from "../wasm/gridtrace";
import { type SavedGame, loadGame, newGameId, savedGames } from "./saved-games";

export interface OpenGame {
  game: Game;
  record: SavedGame;
}

export function resume(record: SavedGame): OpenGame | undefined {
  const game = Game.restore(record.moves);
  if (!game) storageFaults.emit("corrupt");
  return game && { game, record };
}

function resumeFirst(
  records: SavedGame[],
  fits: (game: Game) => boolean = () => true,
): OpenGame | undefined {
  for (const record of records) {
    const open = resume(record);
    if (open && fits(open.game)) return open;
  }
  return undefined;
}

export function resumeLatest(): OpenGame | undefined {
  return resumeFirst(savedGames());
}

export function isBlank(game: Game): boolean {
  return game.route().endsWith("/");
}

export function begin(game: Game, title = "", editing = isBlank(game)): OpenGame {
  const blank = { revision: 0, route: "", moves: "", solved: false, seconds: 0, savedAt: 0 };
  return { game, record: { ...blank, id: newGameId(), title, editing } };
}

/** A clean board resumes the latest game with its clues. One with marks resumes only its double. */
export function resumeOrBegin(position: string, title = "", preferredId?: string): OpenGame {
  const game = new Game(position);
  const [route, marked] = [game.route(), game.position(false) !== game.barePosition()];
  const preferred = preferredId === undefined ? undefined : loadGame(preferredId);
  const candidates = [preferred ?? [], savedGames()]
    .flat()
    .filter((record) => record.route === route);
  const fits = (saved: Game): boolean => !marked || saved.position(false) === game.position(false);
  return resumeFirst(candidates, fits) ?? begin(game, title);
}

/** Gives the game, and what had to be assumed. Throws a refusal if the route is damaged. */
export function openRoute({ path, query, memo }: Route): [OpenGame, Message[]] {
  const [clean, warnings] = readRoute(path);
  const marks = query.get("marks");
  const position = marks ? `${new Game(clean).route()}/${marks}` : clean;
  return [resumeOrBegin(position, "", memo), warnings];
}
