// The learner's code, and which exercises it has passed. Each task has a record of its own.

import type { RecordKind, Records, Stored } from "../platform/records";

export interface Exercise {
  genre: string;
  /** Its words are at `exercise.NAME` and `exercise.NAME.task`. */
  name: string;
  /** The program in `www/code/python/exercises/given`, and the function of it that is left out. */
  file: string;
  writes: string;
}

export const EXERCISES: Exercise[] = [
  { genre: "queens", name: "safety", file: "queens", writes: "is_safe" },
  { genre: "queens", name: "recursion", file: "queens", writes: "place" },
  { genre: "queens", name: "forward", file: "forward", writes: "prune" },
  { genre: "slitherlink", name: "clue", file: "slitherlink", writes: "clue_rule" },
  { genre: "slitherlink", name: "dot", file: "slitherlink", writes: "dot_rule" },
  { genre: "slitherlink", name: "union", file: "slitherlink", writes: "union" },
  { genre: "slitherlink", name: "search", file: "slitherlink", writes: "search" },
  { genre: "stars", name: "star", file: "stars", writes: "can_place" },
];

export const exercisesOf = (genre: string): Exercise[] =>
  EXERCISES.filter((each) => each.genre === genre);

export const hashOfTask = (genre: string, task: string): string =>
  `#/${genre}?mode=code&task=${task}`;

/** The task of a whole program for N-Queens. */
export const OWN_PROGRAM = "own";

export interface SavedProgram {
  source: string;
  /** Some version of it has been judged correct. */
  passed: boolean;
}

const PREFIX = "program.";

const PROGRAM: RecordKind<SavedProgram> = {
  upgrades: [],
  isWhole: (record): record is Stored & SavedProgram =>
    typeof record.source === "string" && typeof record.passed === "boolean",
};

export const isProgramRecord = (name: string | undefined): boolean => !!name?.startsWith(PREFIX);

/** A backup that has other code for a task is restored beside it, with a "+" after the name. */
export const taskOf = (copy: string): string => copy.replace(/\++$/, "");

/** The task's own name first. */
export function copiesOf(records: Records, task: string): string[] {
  const stored = records
    .names()
    .filter(isProgramRecord)
    .map((name) => name.slice(PREFIX.length));
  return [...new Set([task, ...stored.filter((copy) => taskOf(copy) === task).sort()])];
}

export function readProgram(records: Records, copy: string): SavedProgram | null | undefined {
  return records.read(PROGRAM, PREFIX + copy);
}

/** Gives the copy that it was saved as: a record that cannot be read is never written over. */
export function saveProgram(records: Records, copy: string, change: Partial<SavedProgram>): string {
  const stored = readProgram(records, copy);
  if (stored === null) return saveProgram(records, `${copy}+`, change);
  records.write(PROGRAM, PREFIX + copy, { source: "", passed: false, ...stored, ...change });
  return copy;
}

export function hasPassed(records: Records, task: string): boolean {
  return copiesOf(records, task).some((copy) => readProgram(records, copy)?.passed);
}
