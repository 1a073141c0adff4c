// Notes the win of a saved game, apart from the game.

import { today } from "../../platform/calendar";
import type { Records } from "../../platform/records";
import { type Win, addWin, readWin, readWins } from "../../progress/wins";
import { Game } from "../../wasm/gridtrace";
import type { Genre } from "./genre";
import { type SavedGame, SavedGames } from "./saved-games";

/** Takes back every move. A link or a picture may have brought most of the answer with it. */
function beganEmpty(game: Game, moves: string): boolean {
  for (let left = moves.split("\n").length; left > 1; left--) game.undo();
  return game.position(false) === game.barePosition();
}

export function noteWin(records: Records, genre: Genre, record: SavedGame): void {
  const { route, grade, day, moves, savedAt, authored } = record;
  const attempt = record.earlierWin ?? (record.won && record);
  if (!attempt || !genre.graded) return;
  const known = readWin(records, genre.name, route);
  if (known) return void addWin(records, { ...known, grade, day });
  const game = known === undefined && Game.restore(genre.name, moves);
  if (!game) return;
  const { width, height, kind = "" } = genre.shapeOf(game.snapshot(false, false));
  const { seconds, hints } = attempt;
  const isUnaided = !authored && hints.length === 0 && beganEmpty(game, moves);
  const when = { at: savedAt, playedOn: today(new Date(savedAt - 1000 * seconds)), day };
  const puzzle = { genre: genre.name, route, width, height, kind, grade };
  addWin(records, { ...puzzle, ...when, seconds, isUnaided });
  game.free();
}

/** A game from an earlier release, or from its backup, comes with no note of its win. */
export function winsOf(records: Records, genre: Genre): Win[] {
  const earliestFirst = new SavedGames(records, genre).all().reverse();
  for (const record of earliestFirst) noteWin(records, genre, record);
  return readWins(records, genre.name);
}
