// What the module takes and gives. The objects are those that `gridtrace … --json` prints.

/**
 * A cell, the top edge of a cell (`"h"`) or its left edge (`"v"`), as row and column from zero.
 * An edge's row or column may equal the count of rows or columns.
 */
export type Place = ["cell" | "h" | "v", number, number];

/** The state of an edge, a Slitherlink cell or a chess square. */
export type Mark =
  "unknown" | "line" | "cross" | "inside" | "outside" | "empty" | "queen" | "attacked" | "blocked";

export interface Change {
  at: Place;
  from: Mark;
  to: Mark;
}

/** One move of a solver. */
export interface Step {
  kind: "deduce" | "guess" | "conflict" | "retract" | "solution";
  /** How many guesses are still open after the step. */
  depth: number;
  /** The stable kebab-case name of the rule behind the step. */
  reason: string;
  /** The places that the step rests on. */
  premises: Place[];
  /** Applied in order, these give the solver's board. */
  changes: Change[];
  /** One English sentence that sums it up. */
  text: string;
  /** The argument in order. Every Slitherlink step has it, and no N-Queens step. */
  beats?: Beat[];
}

/** One inference of an argument. */
export interface Beat {
  /** One English sentence of at most 20 words. */
  text: string;
  /** The places that it points at. Between them, a step's beats show all its premises. */
  shows: Place[];
}

export interface QueensOptions {
  /** By default `"textbook"`. */
  strategy?: "textbook" | "forward" | "arcs" | "repair";
  /** Which line `"forward"` and `"arcs"` fill next. By default `"fewest"`. */
  order?: "fewest" | "rows";
  /** For the random choices of `"repair"`. By default 0. */
  seed?: number;
  /** Stop after this many steps. */
  limit?: number;
}

export interface SlitherlinkOptions {
  /** By default `"textbook"`. `"learning"` takes boards of up to 64×64. */
  strategy?: "textbook" | "human" | "learning";
  /** The layers of `"textbook"` that are to deduce nothing. The solutions stay the same. */
  without?: readonly ("clues" | "vertices" | "loops")[];
  /** Stop after this many steps. */
  limit?: number;
}

export interface PuzzleRecord {
  rows: number;
  cols: number;
  /** A string for each row: `0` to `4`, `.` for no clue and `?` for one of unknown value. */
  clues: string[];
}

/** One puzzle of a text, or why it was refused. */
export type Reading =
  | {
      puzzle: PuzzleRecord & { lines?: Place[]; crosses?: Place[]; shading?: string[] };
      title: string | null;
      warnings: string[];
    }
  | { error: string };

/** What is wrong with a board of a list. `index` counts from zero. */
export interface Fault {
  index: number;
  text: string;
}

export interface Checked {
  size: number;
  /** Whether nothing is wrong, repeated or missing. */
  correct: boolean;
  /** How many different solutions there are among the boards. */
  right: number;
  wrong: Fault[];
  repeated: Fault[];
  /** The column of each row's queen. Null for a single board, and for N above 13. */
  missing: number[][] | null;
  /** One English sentence that sums it up. */
  text: string;
}

export interface Solved extends PuzzleRecord {
  verdict: "unique" | "multiple" | "none";
  /** A solution: a string for each row, with `1` for a cell inside the loop and `0` outside. */
  inside: string[] | null;
  /** A second solution. */
  other: string[] | null;
  /** Microseconds spent on solving alone. */
  micros: number;
}

/** What is known of a puzzle when time has run out. */
export interface Undecided extends Omit<Solved, "verdict" | "inside" | "other"> {
  verdict: "unknown";
  inside: null;
  other: null;
}

export interface Limit {
  /**
   * Give up after this many seconds. A solve then has the verdict `"unknown"`, and any other call
   * throws an error whose name is `"TimeoutError"`.
   */
  timeout?: number;
}

export type Grade = "easy" | "medium" | "hard" | "expert";

/** The size is given as `size`, width first (`"10x7"`), or as `width` and `height`. */
export type GenerateOptions = ({ size: string } | { width: number; height: number }) &
  Limit & {
    /** By default `"medium"`, if the board allows it. */
    grade?: Grade;
    /** The same options and seed give the same puzzle everywhere. By default a random one. */
    seed?: number;
    /** By default `"none"`. */
    symmetry?: "none" | "rotate" | "mirror" | "quarter";
    /** The solution to make clues for, as `generate --loop` takes it. */
    loop?: string;
    /** A technique that the puzzle must need, by the `reason` of its steps. */
    technique?: string;
  };

export interface Generated extends PuzzleRecord {
  /** The one solution. */
  inside: string[];
  grade: Grade;
  seed: number;
}
