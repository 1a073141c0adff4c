// What the learner has done. Its lists only ever grow, so tabs and backups merge by their union.

import type { Merge } from "../platform/backup";
import { type RecordKind, type Records, type Stored, parseRecord } from "../platform/records";

export const PROGRESS_NAME = "progress";

const NONE = {
  /** The names of the tutorial's lessons that are done. */
  lessons: [] as string[],
  /** `TECHNIQUE/SEED` for each practice position whose move was found. */
  practised: [] as string[],
  /** Dates whose daily puzzle is solved. New ones are kept with their wins instead. */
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

/** The entries of one genre, which begin with its `prefix` where they are stored. */
export function readProgress(records: Records, prefix = ""): Progress {
  const [stored, own] = [records.read(PROGRESS, PROGRESS_NAME) ?? NONE, { ...NONE }];
  const isOwn = (entry: string): boolean => entry.slice(0, entry.indexOf(":") + 1) === prefix;
  for (const name of LISTS)
    own[name] = stored[name].filter(isOwn).map((entry) => entry.slice(prefix.length));
  return own;
}

/** Tells whether any of it was new. Gives `undefined`, and adds nothing, if the record is unreadable. */
export function addProgress(
  records: Records,
  more: Partial<Progress>,
  prefix = "",
): boolean | undefined {
  const stored = records.read(PROGRESS, PROGRESS_NAME);
  if (stored === null) return undefined;
  const [before, after] = [stored ?? NONE, { ...NONE }];
  for (const name of LISTS)
    after[name] = [
      ...new Set([...before[name], ...(more[name] ?? []).map((entry) => prefix + entry)]),
    ];
  const isNew = LISTS.some((name) => after[name].length > new Set(before[name]).size);
  if (isNew) records.write(PROGRESS, PROGRESS_NAME, after);
  return isNew;
}

export function timesPractised({ practised }: Progress, technique: string): number {
  return practised.filter((entry) => entry.startsWith(`${technique}/`)).length;
}

export const mergeProgress: Merge = (records, name, text) => {
  const theirs = name === PROGRESS_NAME && parseRecord(PROGRESS, text);
  const isNew = typeof theirs === "object" ? addProgress(records, theirs) : undefined;
  return isNew === undefined ? undefined : isNew ? "added" : "known";
};
