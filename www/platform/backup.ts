// Everything stored, as one file. A restore adds to what is here, and takes no move away.

import { type Records, parseRecord } from "./records";
import { SETTINGS, SETTINGS_NAME } from "./settings";

const VERSION = 1;

/** A record that is `updated` was here, and has taken a newer name or result from the backup. */
export type Merged = "added" | "updated" | "known";

/** Takes in a record of the backup. Gives `undefined` if it is of another kind, or unreadable. */
export type Merge = (records: Records, name: string, text: string) => Merged | undefined;

export interface Restored extends Record<Merged, number> {
  /** The records that the browser would not store. */
  unstored: [name: string, text: string][];
}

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
  if (Object.keys(theirs).every((setting) => setting in (ours ?? {}))) return "known";
  records.write(SETTINGS, name, { ...theirs, ...ours });
  return "added";
};

/** A record that nothing here can read is kept under its name, or beside what has that name. */
function keepAsItIs(records: Records, name: string, text: string): Merged {
  let free = name;
  while (![undefined, text].includes(records.text(free))) free += "+";
  if (records.text(free) !== undefined) return "known";
  records.writeText(free, text);
  return "added";
}

function mergeRecord(records: Records, name: string, text: string, merges: Merge[]): Merged {
  for (const merge of [mergeSettings, ...merges]) {
    const merged = merge(records, name, text);
    if (merged) return merged;
  }
  return keepAsItIs(records, name, text);
}

export function restoreBackup(
  records: Records,
  file: string,
  merges: Merge[],
): Restored | "not-a-backup" | "damaged" | "newer" {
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

  const restored: Restored = { added: 0, updated: 0, known: 0, unstored: [] };
  for (const [name, text] of entries) {
    const merged = records.durably((direct) => mergeRecord(direct, name, text, merges));
    if (merged) restored[merged]++;
    else restored.unstored.push([name, text]);
  }
  return restored;
}
