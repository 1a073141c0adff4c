// What the learner has done. Its lists only ever grow, so tabs and backups merge by their union.

import type { Merge } from "../platform/backup";
import { type RecordKind, type Records, type Stored, parseRecord } from "../platform/records";

export const PROGRESS_NAME = "progress";

/** The tutorial's lessons. They are listed here for pages that do not fetch Learn. */
// prettier-ignore
export const TUTORIAL = [
  "numbers", "loop", "zero", "three", "full-dot", "one-way", "dead-end", "early-loop", "corner", "alone",
] as const;

const NONE = {
  /** The names of the tutorial's lessons that are done. */
  lessons: [] as string[],
  /** `TECHNIQUE/SEED` for each practice position whose move was found. */
  practised: [] as string[],
  /** The dates whose daily puzzle is solved. */
  days: [] as string[],
};
export type Progress = typeof NONE;
const LISTS = Object.keys(NONE) as (keyof Progress)[];

const PROGRESS: RecordKind<Progress> = {
  upgrades: [],
  isWhole: (record): record is Stored & Progress =>
    LISTS.map((name) => record[name]).every(
      (list) => Array.isArray(list) && list.every((entry) => typeof entry === "string"),
    ),
};

export function readProgress(records: Records): Progress {
  return records.read(PROGRESS, PROGRESS_NAME) ?? NONE;
}

/** Tells whether any of it was new. Gives `undefined`, and adds nothing, if the record is unreadable. */
export function addProgress(records: Records, more: Partial<Progress>): boolean | undefined {
  const stored = records.read(PROGRESS, PROGRESS_NAME);
  if (stored === null) return undefined;
  const [before, after] = [stored ?? NONE, { ...NONE }];
  for (const name of LISTS) after[name] = [...new Set([...before[name], ...(more[name] ?? [])])];
  const isNew = LISTS.some((name) => after[name].length > new Set(before[name]).size);
  if (isNew) records.write(PROGRESS, PROGRESS_NAME, after);
  return isNew;
}

export function hasDoneTutorial({ lessons }: Progress): boolean {
  return TUTORIAL.every((name) => lessons.includes(name));
}

export function timesPractised({ practised }: Progress, technique: string): number {
  return practised.filter((entry) => entry.startsWith(`${technique}/`)).length;
}

export const mergeProgress: Merge = (records, name, text) => {
  const theirs = name === PROGRESS_NAME && parseRecord(PROGRESS, text);
  const isNew = typeof theirs === "object" ? addProgress(records, theirs) : undefined;
  return isNew === undefined ? undefined : isNew ? "added" : "known";
};
