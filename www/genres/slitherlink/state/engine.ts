// The engine's calls, for a Slitherlink.

import {
  type BoardSnapshot,
  Game,
  type Lesson,
  Run,
  blankSlitherlink,
  lessons,
} from "../../../wasm/gridtrace";

export const GENRE = "slitherlink";

/** A route, a position and a saved game all begin with their tiling's name, unless it is square. */
export const isTiled = (text: unknown): boolean =>
  typeof text === "string" && /^[a-z]{3}/.test(text);

export const gameAt = (position: string): Game => new Game(GENRE, position);

export const blankGame = (width: number, height: number, tiling?: string): Game =>
  gameAt(blankSlitherlink(width, height, tiling));

export const runFrom = (position: string, strategy: string): Run =>
  new Run(GENRE, position, { strategy });

/** A position as it is, with no setting's help. */
export function boardAt(position: string): BoardSnapshot {
  const game = gameAt(position);
  const board = game.snapshot(false, false);
  game.free();
  return board;
}

/** Every tiling but squares has the same lessons, whose examples are on a honeycomb. */
export const lessonsOn = (tiling?: string): Lesson[] =>
  lessons(GENRE, blankSlitherlink(3, 3, tiling && "honeycomb"));
