// What the module takes and gives. The objects are those that `gridtrace … --json` prints.

/**
 * A cell, the top edge of a cell (`"h"`) or its left edge (`"v"`), as row and column from zero.
 * An edge's row or column may equal the count of rows or columns.
 */
export type Place = ["cell" | "h" | "v", number, number];

/** A face or an edge of a tiled board, by its number from zero. */
export type TiledPlace = ["face" | "edge", number];

/** The state of an edge, a cell or a chess square. */
export type Mark =
  | "unknown"
  | "line"
  | "cross"
  | "inside"
  | "outside"
  | "empty"
  | "queen"
  | "attacked"
  | "blocked"
  | "star";

export interface Change<P = Place> {
  at: P;
  from: Mark;
  to: Mark;
}

/** One move of a solver. */
export interface Step<P = Place> {
  kind: "deduce" | "guess" | "conflict" | "retract" | "solution";
  /** How many guesses are still open after the step. */
  depth: number;
  /** The stable kebab-case name of the rule behind the step. */
  reason: string;
  /** The places that the step rests on. */
  premises: P[];
  /** Applied in order, these give the solver's board. */
  changes: Change<P>[];
  /** One English sentence that sums it up. */
  text: string;
  /** The argument as a person would tell it. The first card states the idea. */
  outline: Card<P>[];
  /** The detail behind the cards, in order. Every Slitherlink step has it, and no N-Queens step. */
  beats?: Beat<P>[];
}

/** One card of an outline. */
export interface Card<P = Place> {
  /** At most 30 English words, where a place counts as one. */
  text: string;
  /** The places that it points at. Between them, a step's cards show all its premises. */
  shows: P[];
}

/** One inference of an argument. */
export interface Beat<P = Place> {
  /** One English sentence of at most 20 words. */
  text: string;
  /** The places that it points at. Between them, a step's beats show all its premises. */
  shows: P[];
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

/** A puzzle on a tiling other than squares. */
export interface TiledPuzzle {
  /** A name such as `"honeycomb"`. */
  tiling: string;
  /** The width and the height, in the tiling's own blocks. */
  size: [number, number];
  variant?: number;
  /** For each face a number, `"?"` for one of unknown value, or null. */
  clues: (number | "?" | null)[];
  lines?: TiledPlace[];
  crosses?: TiledPlace[];
}

/** The same as it is given back, with its geometry. */
export interface TiledRecord extends TiledPuzzle {
  /** Across and down. */
  vertices: [number, number][];
  /** The vertices of each face, clockwise, and of each edge. */
  faces: number[][];
  edges: [number, number][];
}

/** One puzzle of a text, or why it was refused. */
export type Reading =
  | {
      puzzle:
        (PuzzleRecord & { lines?: Place[]; crosses?: Place[]; shading?: string[] }) | TiledRecord;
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
  /** Whether nothing is wrong, repeated, unread or missing. */
  correct: boolean;
  /** How many different solutions there are among the boards. */
  right: number;
  wrong: Fault[];
  repeated: Fault[];
  /** Boards whose text could not be read. They are not wrong, but leave `correct` false. */
  unread: Fault[];
  /** The column of each row's queen. Null for a single board, for N above 13, and if any is unread. */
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

/** As {@link Solved} or {@link Undecided}. A solution has 1 or 0 for each face. */
export interface TiledSolved extends TiledRecord {
  verdict: Solved["verdict"] | "unknown";
  inside: number[] | null;
  other: number[] | null;
  micros: number;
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

export interface TiledGenerated extends TiledRecord, Pick<Generated, "grade" | "seed"> {
  inside: number[];
}

/** A Star Battle. A cell is its row and column, from zero. */
export interface StarsRecord {
  /** How many each row, column and region holds. */
  stars: number;
  /** A string for each row: a letter for each cell's region, or `.` for a cell in none. */
  regions: string[];
  placed?: [number, number][];
  crosses?: [number, number][];
}

export interface StarsOptions {
  /** For a text that does not say. By default the least that gives exactly one solution, or else 1. */
  stars?: number;
}

export type StarsReading =
  { puzzle: StarsRecord; title: string | null; warnings: string[] } | { error: string };

export interface StarsSolved extends StarsRecord {
  verdict: Solved["verdict"] | "unknown";
  /** The stars, in reading order. */
  solution: [number, number][] | null;
  other: [number, number][] | null;
  micros: number;
}

export interface StarsGenerateOptions extends Pick<
  GenerateOptions,
  "grade" | "seed" | "technique" | "timeout"
> {
  /** The number of rows: 4 to 18 with one star, 8 to 14 with two, and 12 to 14 with three. */
  size: number;
  /** By default 1. */
  stars?: number;
}

export interface StarsGenerated extends StarsRecord, Pick<Generated, "grade" | "seed"> {
  solution: [number, number][];
}
