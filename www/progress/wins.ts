// The first win of each puzzle. It has a record of its own, so it outlives its game, and no tab's
// save can touch another win.

import type { Merge } from "../platform/backup";
import { type RecordKind, type Records, type Stored, parseRecord } from "../platform/records";

const RECORD_NAME = /^win\.([a-z]+)\.(.+)$/s;

const BLANK = {
  width: 0,
  height: 0,
  /** Empty for the usual sort of board. */
  kind: "",
  /** Empty until it is known. */
  grade: "",
  seconds: 0,
  /** It began from an empty board that another had set, and took no hint. */
  isUnaided: false,
  /** When it was won, in milliseconds since 1970. */
  at: 0,
  /** The local date at `seconds` before that, so that midnight does not cut a sitting in two. */
  playedOn: "",
  /** The date whose daily puzzle it is, if any. */
  day: "",
};
type Fields = typeof BLANK;
const FIELDS = Object.keys(BLANK) as (keyof Fields)[];

export type Win = Fields & { genre: string; route: string };

const WIN: RecordKind<Fields> = {
  upgrades: [],
  isWhole: (record): record is Stored & Fields =>
    FIELDS.every((name) => typeof record[name] === typeof BLANK[name]),
};

export const isWinRecord = (name: string): boolean => RECORD_NAME.test(name);

/** Gives `undefined` if the puzzle has not been won, and `null` if its win cannot be read. */
export function readWin(records: Records, genre: string, route: string): Win | null | undefined {
  const stored = records.read(WIN, `win.${genre}.${route}`);
  return stored && { ...stored, genre, route };
}

export function readWins(records: Records, genre: string): Win[] {
  return records.names().flatMap((name) => {
    const [, owner, route = ""] = RECORD_NAME.exec(name) ?? [];
    return (owner === genre && readWin(records, genre, route)) || [];
  });
}

/** Of two wins of one puzzle the earlier stands, with whatever only the other knows. */
function joined(ours: Fields, theirs: Fields): Fields {
  return {
    ...(theirs.at < ours.at ? theirs : ours),
    grade: ours.grade || theirs.grade,
    day: ours.day || theirs.day,
  };
}

/** Gives `undefined`, and adds nothing, if what is stored for its puzzle cannot be read. */
export function addWin(records: Records, { genre, route, ...theirs }: Win): ReturnType<Merge> {
  const name = `win.${genre}.${route}`;
  const ours = records.read(WIN, name);
  if (ours === null) return undefined;
  const win = ours ? joined(ours, theirs) : theirs;
  if (ours && FIELDS.every((field) => win[field] === ours[field])) return "known";
  records.write(WIN, name, win);
  return ours ? "updated" : "added";
}

export const mergeWins: Merge = (records, name, text) => {
  const [, genre, route] = RECORD_NAME.exec(name) ?? [];
  if (!genre || !route) return undefined;
  const theirs = parseRecord(WIN, text);
  return typeof theirs === "object" ? addWin(records, { ...theirs, genre, route }) : undefined;
};
