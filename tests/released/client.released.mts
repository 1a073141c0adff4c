// The module's types as a user of the release wrote them down. This file is compiled, never run.
// What the module takes may widen. What it gives may gain fields, but no field may widen.

import * as gridtrace from "gridtrace";

type Place = ["cell" | "h" | "v", number, number];
type Mark =
  "unknown" | "line" | "cross" | "inside" | "outside" | "empty" | "queen" | "attacked" | "blocked";
type Grade = "easy" | "medium" | "hard" | "expert";
type Change = { at: Place; from: Mark; to: Mark };
type Step = {
  kind: "deduce" | "guess" | "conflict" | "retract" | "solution";
  depth: number;
  reason: string;
  premises: Place[];
  changes: Change[];
  text: string;
};
type PuzzleRecord = { rows: number; cols: number; clues: string[] };
type Solved = PuzzleRecord & {
  verdict: "unique" | "multiple" | "none";
  inside: string[] | null;
  other: string[] | null;
  micros: number;
};
type Generated = PuzzleRecord & { inside: string[]; grade: Grade; seed: number };
type QueensOptions = {
  strategy?: "textbook" | "forward" | "repair";
  seed?: number;
  limit?: number;
};
type SlitherlinkOptions = { strategy?: "textbook" | "human"; limit?: number };
type GenerateOptions = ({ size: string } | { width: number; height: number }) & {
  grade?: Grade;
  seed?: number;
  symmetry?: "none" | "rotate";
  loop?: string;
};

type Fits<Narrow extends Wide, Wide> = [Narrow, Wide];
/** Assignment alone would miss an optional field that has gone. */
type KeepsKeys<Now extends Record<keyof Then, unknown>, Then> = [Now, Then];

export type Given = [
  Fits<gridtrace.Place, Place>,
  Fits<gridtrace.Mark, Mark>,
  Fits<gridtrace.Grade, Grade>,
  Fits<gridtrace.Change, Change>,
  Fits<gridtrace.Step, Step>,
  Fits<gridtrace.PuzzleRecord, PuzzleRecord>,
  Fits<gridtrace.Solved, Solved>,
  Fits<gridtrace.Generated, Generated>,
];

export type Taken = [
  Fits<Place, gridtrace.Place>,
  Fits<Mark, gridtrace.Mark>,
  Fits<Grade, gridtrace.Grade>,
  Fits<Change, gridtrace.Change>,
  Fits<PuzzleRecord, gridtrace.PuzzleRecord>,
  Fits<QueensOptions, gridtrace.QueensOptions>,
  Fits<SlitherlinkOptions, gridtrace.SlitherlinkOptions>,
  Fits<GenerateOptions, gridtrace.GenerateOptions>,
  KeepsKeys<Required<gridtrace.QueensOptions>, QueensOptions>,
  KeepsKeys<Required<gridtrace.SlitherlinkOptions>, SlitherlinkOptions>,
  KeepsKeys<Required<gridtrace.GenerateOptions>, GenerateOptions>,
];

export const calls: {
  init: () => Promise<void>;
  countQueens: (n: number | string) => bigint;
  queensSteps: (n: number | string, options?: QueensOptions) => IterableIterator<Step>;
  slitherlinkSteps: (puzzle: string, options?: SlitherlinkOptions) => IterableIterator<Step>;
  solveSlitherlink: (puzzle: string) => Solved;
  generateSlitherlink: (options: GenerateOptions) => Generated;
} = gridtrace;
