// The games kept in the browser, a record for each, so that no tab's save can touch another game.

import type { Merge } from "../../../platform/backup";
import { type RecordKind, type Records, type Stored, parseRecord } from "../../../platform/records";
import { isTiled } from "./engines";

/** Tiled games have a prefix of their own, so that a page from before the tilings passes them by. */
const PREFIXES = ["game.", "tiled."];

const BLANK = {
  /** Rises with every move, so that a tab can tell when another has moved on. */
  revision: 0,
  /** `W/H/BODY` or `TILING/W/H/BODY`, by which a link finds the game again. */
  route: "",
  /** The board and its history, as the engine writes them. */
  moves: "",
  title: "",
  /** Its last move was made in Create. Any other game keeps its clues for good. */
  draft: false,
  /** It has a history: someone has made a move in it. */
  begun: false,
  /** The player has closed its loop, which stops its clock for good. */
  won: false,
  /** Empty until it is known. */
  grade: "",
  seconds: 0,
  /** When it was last open, in milliseconds since 1970. */
  savedAt: 0,
};
/** A record may be without these. */
const UNNOTED = {
  /** The date whose daily puzzle it is. */
  day: "",
  /** The technique behind each hint that was given. One about a wrong mark has none. */
  hints: [] as string[],
  /** The slots of the edges that were marked wrongly. */
  mistakes: [] as number[],
};
type Fields = typeof BLANK & Partial<typeof UNNOTED>;
export type SavedGame = Required<Fields> & { id: string };

const GAME: RecordKind<Fields> = {
  upgrades: [
    ({ editing, solved, ...kept }) => ({
      ...kept,
      draft: editing,
      begun: String(kept.moves).includes("\n"),
      won: solved && kept.seconds !== 0,
      grade: "",
    }),
  ],
  isWhole: (record): record is Stored & Fields =>
    Object.entries(BLANK).every(([name, value]) => typeof record[name] === typeof value) &&
    typeof (record.day ?? "") === "string" &&
    [record.hints ?? [], record.mistakes ?? []].every(Array.isArray),
};

export function newGameId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}

export function newRecord(fields: Partial<SavedGame>): SavedGame {
  return { ...BLANK, ...UNNOTED, id: newGameId(), ...fields };
}

export function idOfRecord(name: string | undefined): string | undefined {
  const prefix = PREFIXES.find((each) => name?.startsWith(each));
  return prefix && name?.slice(prefix.length);
}

export class SavedGames {
  constructor(readonly records: Records) {}

  /** Gives `undefined` if there is no such game, and `null` if there is one that cannot be read. */
  load(id: string): SavedGame | null | undefined {
    const records = PREFIXES.map((prefix) => this.records.read(GAME, prefix + id));
    const record = records.find((each) => each !== undefined);
    return record && { ...UNNOTED, ...record, id };
  }

  /** The latest first. */
  all(): SavedGame[] {
    const ids = this.records.names().flatMap((name) => idOfRecord(name) ?? []);
    return ids
      .flatMap((id) => this.load(id) ?? [])
      .sort((one, other) => other.savedAt - one.savedAt);
  }

  write({ id, ...fields }: SavedGame): void {
    this.records.write(GAME, PREFIXES[Number(isTiled(fields.route))] + id, fields);
  }

  remove(id: string): void {
    for (const prefix of PREFIXES) this.records.remove(prefix + id);
  }
}

/** A backup's game that differs from the one with its id here comes in beside it. */
export const mergeGames: Merge = (records, name, text) => {
  const id = idOfRecord(name);
  const theirs = id === undefined ? undefined : parseRecord(GAME, text);
  if (id === undefined || typeof theirs !== "object") return undefined;
  const games = new SavedGames(records);
  // A copy's id grows from the original's, so a second restore finds what the first brought.
  for (let free = id; ; free += "+") {
    const ours = games.load(free);
    if (ours?.moves === theirs.moves) return false;
    if (ours !== undefined) continue;
    games.write({ ...UNNOTED, ...theirs, id: free });
    return true;
  }
};
