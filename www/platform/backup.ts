// Everything stored, as one file. A restore adds to what is here, and never writes over it.

import { type Records, parseRecord } from "./records";
import { SETTINGS, SETTINGS_NAME } from "./settings";

const VERSION = 1;

/**
 * Takes in a record of the backup, and tells whether anything was new. Gives `undefined` for a
 * record that is not of its kind, or that it cannot read.
 */
export type Merge = (records: Records, name: string, text: string) => boolean | undefined;

export type Restored = { added: number; known: number } | "not-a-backup" | "damaged" | "newer";

/** Records go in as they are stored, so that even a damaged one is kept. */
export function writeBackup(records: Records): string {
  const texts = Object.fromEntries(records.names().map((name) => [name, records.text(name)]));
  return JSON.stringify({ gridtrace: "backup", version: VERSION, records: texts }, null, 1);
}

/** What has been chosen here stays as it is. */
const mergeSettings: Merge = (records, name, text) => {
  const theirs = name === SETTINGS_NAME && parseRecord(SETTINGS, text);
  const ours = theirs && typeof theirs === "object" ? records.read(SETTINGS, name) : null;
  if (typeof theirs !== "object" || ours === null) return undefined;
  records.write(SETTINGS, name, { ...theirs, ...ours });
  return Object.keys(theirs).some((setting) => !(setting in (ours ?? {})));
};

/** A record that nothing here can read is kept under its name, or beside what has that name. */
function keepAsItIs(records: Records, name: string, text: string): boolean {
  let free = name;
  while (![undefined, text].includes(records.text(free))) free += "+";
  const isNew = records.text(free) === undefined;
  if (isNew) records.writeText(free, text);
  return isNew;
}

export function restoreBackup(records: Records, file: string, merges: Merge[]): Restored {
  let backup: { gridtrace?: unknown; version?: unknown; records?: unknown } | null;
  try {
    backup = JSON.parse(file) as typeof backup;
  } catch {
    return /"gridtrace":\s*"backup"/.test(file) ? "damaged" : "not-a-backup";
  }
  if (backup?.gridtrace !== "backup") return "not-a-backup";
  if (typeof backup.version !== "number") return "damaged";
  if (backup.version > VERSION) return "newer";
  if (typeof backup.records !== "object" || backup.records === null) return "damaged";
  const entries = Object.entries(backup.records) as [string, string][];
  if (entries.some(([, text]) => typeof text !== "string")) return "damaged";

  const added = entries.filter(([name, text]) => {
    for (const merge of [mergeSettings, ...merges]) {
      const isNew = merge(records, name, text);
      if (isNew !== undefined) return isNew;
    }
    return keepAsItIs(records, name, text);
  }).length;
  return { added, known: entries.length - added };
}
