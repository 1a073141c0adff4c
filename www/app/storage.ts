// Versioned records in localStorage. What cannot be read is reported and never written over.

import { Emitter } from "../ui/emitter";

const PREFIX = "gridtrace.";
const VERSION = 1;

export type StorageFault = "blocked" | "full" | "corrupt" | "newer";
export const storageFaults = new Emitter<StorageFault>();

export type Stored = Record<string, unknown>;

function attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    storageFaults.emit(full ? "full" : "blocked");
    return undefined;
  }
}

function parse(text: string): Stored | undefined {
  try {
    return (JSON.parse(text) as Stored | null) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Gives `undefined` if there is no such record, and `null` if there is one that cannot be read. */
export function readRecord(name: string): Stored | null | undefined {
  const text = attempt((storage) => storage.getItem(PREFIX + name));
  if (text === null || text === undefined) return undefined;
  const record = parse(text);
  if (record?.version === VERSION) return record;
  const newer = typeof record?.version === "number" && record.version > VERSION;
  storageFaults.emit(newer ? "newer" : "corrupt");
  return null;
}

/** Gives false if the browser would not store it. */
export function writeRecord(name: string, record: object): boolean {
  const text = JSON.stringify({ ...record, version: VERSION });
  return attempt((storage) => (storage.setItem(PREFIX + name, text), true)) ?? false;
}

export function removeRecord(name: string): void {
  attempt((storage) => storage.removeItem(PREFIX + name));
}

export function recordNames(): string[] {
  const keys = attempt((storage) => Object.keys(storage)) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

/** Calls back when another tab writes a record. */
export function onRecordWritten(listener: (name: string) => void, signal: AbortSignal): void {
  const heard = ({ key }: StorageEvent): void => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  };
  addEventListener("storage", heard, { signal });
}
