// The engine's calls, for a Slitherlink.

import { Game, type Lesson, blankSlitherlink, lessons } from "../../../wasm/gridtrace";

export const GENRE = "slitherlink";

/** A route, a position and a saved game all begin with their tiling's name, unless it is square. */
export const TILED = /^[a-z]{3}/;

export const gameAt = (position: string): Game => new Game(GENRE, position);

/** Every tiling but squares has the same lessons, whose examples are on a honeycomb. */
export const lessonsOn = (tiling?: string): Lesson[] =>
  lessons(GENRE, blankSlitherlink(3, 3, tiling && "honeycomb"));
