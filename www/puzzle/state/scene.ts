// What the board shows, as data.

import type { Point } from "../../player/argument";
import type {
  Beat,
  BoardSnapshot,
  Card,
  Change,
  Figure,
  Kind,
  Message,
  Place,
} from "../../wasm/gridtrace";

/** A step, or a part of a hint. */
export interface Spotlight {
  kind?: Kind;
  /** How many guesses are open. */
  depth?: number;
  /** The rule's name, which may be that of a technique. */
  reason?: string | null;
  premises?: Place[];
  changes?: Change[];
  figures?: Figure[];
  /** What is being said of it as a whole. */
  sentence?: Message;
  /** Its argument, and the point that is being told. Without one, the argument is shown whole. */
  outline?: Card[];
  beats?: Beat[];
  point?: Point;
}

export interface Scene {
  board: BoardSnapshot;
  /** Of its regions, if they are not to have the usual ones. */
  colours?: string[];
  /** A solver's marks. They never cover the user's. */
  solver?: ArrayLike<number>;
  /** A second solution, to compare with the solver's. */
  rival?: ArrayLike<number>;
  spotlight?: Spotlight;
  /** Marks or clues that are at fault. */
  wrong?: Place[];
  /** Clues that the puzzle could do without. */
  spare?: Place[];
  /** Cells to draw the eye to. */
  area?: Place[];
}

export type Overlay = Partial<Scene>;
