// The games kept in the browser, a record for each, so that no tab's save can touch another game.

import type { Merge } from "../../platform/backup";
import { type RecordKind, type Records, type Stored, parseRecord } from "../../platform/records";
import type { Genre } from "./genre";

/** Each sort of game has a prefix of its own, so that a page from before it passes it by. */
const RECORD_NAME = /^(game|tiled|[a-z]+-game)\.(.*)$/s;

const BLANK = {
  /** Rises with every move, so that a tab can tell when another has moved on. */
  revision: 0,
  /** What is given, by which a link finds the game again. */
  route: "",
  /** The board and its history, as the engine writes them. */
  moves: "",
  title: "",
  /** Its last move was made in Create. */
  draft: false,
  /** It has a history: someone has made a move in it. */
  begun: false,
  /** The player has solved it, which stops its clock until the marks are cleared. */
  won: false,
  /** Empty until it is known. */
  grade: "",
  seconds: 0,
  /** When it was last open, in milliseconds since 1970. */
  savedAt: 0,
};
/** How one attempt at a puzzle went. */
export interface Attempt {
  seconds: number;
  hints: string[];
  mistakes: number[];
}

/** A record may be without these. */
const UNNOTED = {
  /** It was made in Create, and may be changed there even after it is played. */
  authored: false,
  /** Its clock is paused. */
  paused: false,
  /** The win before the marks were cleared, which Undo brings back with them. */
  earlierWin: null as Attempt | null,
  /** The date whose daily puzzle it is. */
  day: "",
  /** `#rrggbb` for each region, from the picture that it was read from. */
  colours: [] as string[],
  /** The technique behind each hint that was given. One about a wrong mark has none. */
  hints: [] as string[],
  /** The slots that were marked wrongly. */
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
    [record.hints ?? [], record.mistakes ?? [], record.colours ?? []].every(Array.isArray),
};

export function newGameId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}

export function newRecord(fields: Partial<SavedGame>): SavedGame {
  return { ...BLANK, ...UNNOTED, id: newGameId(), ...fields };
}

export function idOfRecord(name = ""): string | undefined {
  return RECORD_NAME.exec(name)?.[2];
}

export function hasBeenWon({ won, earlierWin }: SavedGame): boolean {
  return won || earlierWin !== null;
}

type Storing = Pick<Genre, "name" | "storedUnder">;

export class SavedGames {
  /** They can be brought back for as long as the page lasts. */
  readonly #deleted = new Map<string, SavedGame>();

  readonly #prefixes: [prefix: string, routes: RegExp][];

  constructor(
    readonly records: Records,
    readonly genre: Storing,
  ) {
    this.#prefixes = Object.entries(genre.storedUnder ?? { [`${genre.name}-game`]: /^/ });
  }

  /** Whether the record of that name is a game of this genre. */
  owns(name: string): boolean {
    return this.#prefixes.some(([prefix]) => name.startsWith(`${prefix}.`));
  }

  /** Gives `undefined` if there is no such game, and `null` if there is one that cannot be read. */
  load(id: string): SavedGame | null | undefined {
    const records = this.#prefixes.map(([prefix]) => this.records.read(GAME, `${prefix}.${id}`));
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
    const [prefix] = this.#prefixes.find(([, routes]) => routes.test(fields.route)) ?? [];
    this.records.write(GAME, `${prefix}.${id}`, fields);
  }

  remove(id: string): void {
    const record = this.load(id);
    if (record) this.#deleted.set(id, record);
    for (const [prefix] of this.#prefixes) this.records.remove(`${prefix}.${id}`);
  }

  deleted(): SavedGame[] {
    return [...this.#deleted.values()].filter(({ id }) => this.load(id) === undefined);
  }

  bringBack(id: string): void {
    const record = this.deleted().find((each) => each.id === id);
    if (record) this.write(record);
    this.#deleted.delete(id);
  }

  /** The name that these clues have in any game. */
  titleOf(route: string): string {
    return this.all().find((record) => record.route === route && record.title)?.title ?? "";
  }

  /** A name for a copy, which no game has yet. */
  titleAfter(title: string): string {
    const [taken, stem] = [this.all().map((each) => each.title), title.replace(/ \(\d+\)$/, "")];
    let number = 2;
    while (taken.includes(`${stem} (${number})`)) number++;
    return title && `${stem} (${number})`;
  }
}

/** The game in a backup's record, if that is a game and can be read. */
export function gameIn(name: string, text: string): SavedGame | undefined {
  const id = idOfRecord(name);
  const record = id === undefined ? undefined : parseRecord(GAME, text);
  if (id === undefined || typeof record !== "object") return undefined;
  return { ...UNNOTED, ...record, id };
}

/** Two records of the same moves as one. Gives `undefined` if that would lose a name. */
function reconcile(ours: SavedGame, theirs: SavedGame): SavedGame | undefined {
  const isNewer = theirs.revision > ours.revision;
  if (!isNewer && ours.title && theirs.title && ours.title !== theirs.title) return undefined;
  const title = (isNewer && theirs.title) || ours.title || theirs.title;
  const isFurther = theirs.won === ours.won && theirs.seconds > ours.seconds;
  const { seconds, hints, mistakes } = isFurther ? theirs : ours;
  const { colours } = ours.colours.length > 0 ? ours : theirs;
  return { ...ours, title, colours, day: ours.day || theirs.day, seconds, hints, mistakes };
}

/** A backup's game that differs from the one with its id here comes in beside it. */
export const mergeGames: Merge = (records, name, text) => {
  const [theirs, [, prefix = ""] = []] = [gameIn(name, text), RECORD_NAME.exec(name) ?? undefined];
  const games = new SavedGames(records, { name, storedUnder: { [prefix]: /^/ } });
  if (!theirs) return undefined;
  // A copy's id grows from the original's, so a second restore finds what the first brought.
  for (let id = theirs.id; ; id += "+") {
    const ours = games.load(id);
    if (ours === undefined) {
      games.write({ ...theirs, id });
      return "added";
    }
    const joined = ours?.moves === theirs.moves && reconcile(ours, theirs);
    if (!joined) continue;
    if (JSON.stringify(joined) === JSON.stringify(ours)) return "known";
    games.write({ ...joined, revision: Math.max(ours.revision + 1, theirs.revision) });
    return "updated";
  }
};

export const isFromBackup = ({ id }: SavedGame): boolean => id.endsWith("+");
