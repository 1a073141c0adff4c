// The games kept in the browser, a record for each, so that no tab's save can touch another game.

import {
  type Stored,
  onRecordWritten,
  readRecord,
  recordNames,
  removeRecord,
  storageFaults,
  writeRecord,
} from "../app/storage";

const PREFIX = "game.";

export interface SavedGame {
  id: string;
  /** Rises with every save, so that a tab can tell when another has moved on. */
  revision: number;
  /** `W/H/BODY`, by which a link finds the game again. */
  route: string;
  /** The board and its history, as the engine writes them. */
  moves: string;
  title: string;
  editing: boolean;
  solved: boolean;
  seconds: number;
  /** In milliseconds since 1970. */
  savedAt: number;
}

const FIELD_TYPES = {
  revision: "number",
  route: "string",
  moves: "string",
  title: "string",
  editing: "boolean",
  solved: "boolean",
  seconds: "number",
  savedAt: "number",
};

/** What the browser would not store lasts at least as long as the page. */
const unstored = new Map<string, SavedGame>();

export function newGameId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}

function isWhole(record: Stored): boolean {
  return Object.entries(FIELD_TYPES).every(([name, type]) => typeof record[name] === type);
}

/** Gives `undefined` if there is no such game, and `null` if there is one that cannot be read. */
export function loadGame(id: string): SavedGame | null | undefined {
  if (unstored.has(id)) return unstored.get(id);
  const record = readRecord(PREFIX + id);
  if (!record) return record;
  if (isWhole(record)) return { ...record, id } as SavedGame;
  storageFaults.emit("corrupt");
  return null;
}

/** The latest first. */
export function savedGames(): SavedGame[] {
  const stored = recordNames().flatMap((name) =>
    name.startsWith(PREFIX) ? [name.slice(PREFIX.length)] : [],
  );
  const games = [...new Set([...stored, ...unstored.keys()])].flatMap((id) => loadGame(id) ?? []);
  return games.sort((one, other) => other.savedAt - one.savedAt);
}

/** Saves a game as its next revision, or as a new game if its record is no longer the one read. */
export function saveGame(game: SavedGame): SavedGame {
  const stored = loadGame(game.id);
  const isOurs = stored === undefined || stored?.revision === game.revision;
  const id = isOurs ? game.id : newGameId();
  const next = { ...game, id, revision: game.revision + 1, savedAt: Date.now() };
  if (writeRecord(PREFIX + id, { ...next, id: undefined })) unstored.delete(id);
  else unstored.set(id, next);
  return next;
}

export function deleteGame(id: string): void {
  unstored.delete(id);
  removeRecord(PREFIX + id);
}

/** Calls back when another tab saves a game. */
export function onGameSaved(listener: (id: string) => void, signal: AbortSignal): void {
  onRecordWritten((name) => name.startsWith(PREFIX) && listener(name.slice(PREFIX.length)), signal);
}
