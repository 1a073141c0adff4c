// The game in front of the user. Every change to it passes through here, and is saved.

import { type ReadonlySignal, batch, computed, signal } from "@preact/signals";
import { type MARK, markOf } from "../../canvas/slots";
import type { Settings } from "../../platform/settings";
import { type Game } from "../../wasm/gridtrace";
import { afterChange } from "./attempts";
import type { Genre } from "./genre";
import { type OpenGame, resume } from "./open-game";
import { type SavedGame, type SavedGames, newGameId, newRecord } from "./saved-games";

/**
 * What became of a change. A `locked` one touched only what was given. A `copied` game was
 * another's to keep; a `split` one was out of date.
 */
export type Saved = "unchanged" | "locked" | "saved" | "copied" | "split";

type Note =
  | "title"
  | "seconds"
  | "grade"
  | "savedAt"
  | "hints"
  | "mistakes"
  | "paused"
  | "authored"
  | "colours";

/** A write takes a moment to reach the other tabs, and far less than this. */
const CROSSING_MS = 5000;

export class GameSession {
  /** Made anew by every move, since the game within is changed in place. */
  readonly #open;
  readonly record;
  /** Counts the changes of a stroke that is still being made. */
  readonly #strokeLength = signal(0);
  /** The ids of the games that were open before, the latest last. */
  #earlier: string[] = [];
  /** The marks that came with the board and cannot be changed, by slot. */
  #givens = new Map<number, MARK>();
  #hasTouchedGiven = false;
  /** Whether the marks were last changed by a player, and so are no setter's drawing. */
  hasPlayersMarks = false;

  constructor(
    readonly genre: Genre,
    readonly games: SavedGames,
    private readonly settings: Settings,
    /** Whether a change is the setter's, and not a player's. */
    readonly isSetting: ReadonlySignal<boolean>,
    { game, record }: OpenGame,
  ) {
    this.#open = signal({ game });
    this.record = signal(record);
  }

  /** To be read, not changed: a change goes through `commit`, `preview` or `revise`. */
  get game(): Game {
    return this.#open.value.game;
  }

  readonly #fillsCrosses = computed(() => this.settings.fillCrosses.value && !this.isSetting.value);
  readonly isStroking = computed(() => this.#strokeLength.value > 0);

  /** The board as the user sees it, even in the middle of a stroke. */
  readonly board = computed(() => {
    void this.#strokeLength.value;
    return this.game.snapshot(!this.isSetting.value, this.#fillsCrosses.value);
  });

  readonly route = computed(() => this.game.route());
  readonly barePosition = computed(() => this.game.barePosition());
  /** With any crosses that are filled in for the player. */
  readonly position = computed(() => this.game.position(this.settings.fillCrosses.value));

  readonly #listedColours = computed(
    () => this.settings.pictureColours.value && this.record.value.colours.join(),
  );
  /** Those that the board is shown in. They change less often than the record does. */
  readonly colours = computed(() =>
    this.#listedColours.value ? this.#listedColours.value.split(",") : [],
  );

  /** For a player the clues are locked, even against Undo. */
  readonly canUndo = computed(() => this.#allows(this.board.value.undo));
  readonly canRedo = computed(() => this.#allows(this.board.value.redo));

  /** Shows part of a move that is still being made. */
  preview(change: (game: Game) => void): void {
    change(this.game);
    this.#restoreGivens();
    this.#strokeLength.value++;
  }

  abandon(): void {
    this.game.abandon();
    this.#hasTouchedGiven = false;
    this.#strokeLength.value = 0;
  }

  /** Ends the move that is being made, after any last change to it. */
  commit(change?: (game: Game) => void, isByHand = false): Saved {
    const [{ game }, isSetting] = [this, this.isSetting.value];
    change?.(game);
    this.#restoreGivens();
    if (!isSetting) this.genre.finishMove?.(game, this.settings, isByHand);
    if (game.commit(!isSetting)) {
      if (!isSetting || game.route() === this.record.value.route) this.hasPlayersMarks = !isSetting;
      return this.#save(isSetting, false);
    }
    const saved = this.#hasTouchedGiven ? "locked" : "unchanged";
    this.abandon();
    return saved;
  }

  /** Makes the marks that are on the board now part of the puzzle, until another is opened. */
  lockMarks(): void {
    const marks = [...this.board.value.slots].map((slot, at) => [at, markOf(slot)] as const);
    this.#givens = new Map(marks.filter(([, mark]) => mark));
  }

  /** Moves through the history, or begins or ends a trial. */
  revise(change: (game: Game) => void): Saved {
    const { draft, route } = this.record.value;
    change(this.game);
    return this.#save(draft || this.game.route() !== route, true);
  }

  /** Notes something about the game that is not a move, and so cannot clash with another tab's. */
  annotate(notes: Partial<Pick<SavedGame, Note>>): void {
    const record = (this.record.value = { ...this.record.peek(), ...notes });
    const stored = this.#stored(record);
    if (stored?.revision === record.revision) this.games.write({ ...stored, ...notes });
  }

  /** Puts another game in front. This one stays as it was saved. */
  open({ game, record }: OpenGame, keepsWayBack = true): void {
    const left = this.record.value.id;
    if (keepsWayBack && left !== record.id) this.#earlier.push(left);
    const title =
      record.title || (this.genre.isBlank(record.route) ? "" : this.games.titleOf(record.route));
    this.#givens.clear();
    this.hasPlayersMarks = !record.draft;
    batch(() => {
      this.#take({ game, record });
      if (record.revision > 0) this.annotate({ savedAt: Date.now(), title });
      // A blank board that nobody has touched is not worth a record.
      else if (!this.genre.isBlank(record.route) || this.board.value.marked)
        this.#write({ ...record, title });
    });
  }

  /** The game that was open before this one, as it is stored now. Deleted ones are passed over. */
  previous(): OpenGame | undefined {
    const ids = this.#earlier.filter((id) => id !== this.record.value.id).reverse();
    return resume(
      this.games,
      ids.map((id) => this.games.load(id)),
    );
  }

  /** Forgets the way back through a game that has been returned to. */
  forget(id: string): void {
    this.#earlier = this.#earlier.slice(0, Math.max(0, this.#earlier.lastIndexOf(id)));
  }

  /** Takes up what another tab has stored of this game. Gives true if that tab made a move. */
  catchUp(): boolean {
    const ours = this.record.value;
    const stored = this.#stored(ours);
    const isClockAhead = stored && (stored.seconds > ours.seconds || stored.paused !== ours.paused);
    if (isClockAhead && stored.revision === ours.revision) this.record.value = stored;
    const newer = stored && stored.revision !== ours.revision && resume(this.games, [stored]);
    if (newer) batch(() => this.#take(newer));
    return Boolean(newer);
  }

  /** Another tab's clock may write a game back before it has heard of our last move. That is undone. */
  #stored(ours: SavedGame): SavedGame | null | undefined {
    const stored = this.games.load(ours.id);
    if (!stored || stored.revision >= ours.revision || Date.now() - ours.savedAt > CROSSING_MS)
      return stored;
    this.games.write(ours);
    return ours;
  }

  #allows(move: "marks" | "clues" | null): boolean {
    return move === "marks" || (move === "clues" && this.isSetting.value);
  }

  #restoreGivens(): void {
    if (this.#givens.size === 0) return;
    const { slots } = this.game.snapshot(false, false);
    for (const [at, mark] of this.#givens) {
      this.#hasTouchedGiven ||= markOf(slots[at]) !== mark;
      this.game.setMark(at, mark);
    }
  }

  #take({ game, record }: OpenGame): void {
    this.#hasTouchedGiven = false;
    this.#open.value = { game };
    this.record.value = record;
    this.#strokeLength.value = 0;
  }

  /** Create changes a copy of any puzzle that was not made there, so that its game stays whole. */
  #save(asDraft: boolean, isRevisit: boolean): Saved {
    const { game } = this;
    let record = this.record.value;
    const stored = this.#stored(record);
    // To play a blank board, where that is a puzzle, is not to have made it.
    const isPlayed = !asDraft && this.genre.setsUpInWatch && this.genre.isBlank(record.route);
    const authored = !isPlayed && (record.authored || record.draft);
    const isCopy = asDraft && !authored;
    const isSplit = stored !== undefined && stored?.revision !== record.revision;
    if (isCopy || isSplit) this.#earlier.push(record.id);
    if (isCopy)
      record = newRecord({ title: this.games.titleAfter(record.title), colours: record.colours });
    else if (isSplit) record = { ...record, id: newGameId() };
    batch(() => {
      this.#take({ game, record });
      const outcome = { ...this.board.value, route: game.route(), asDraft, isRevisit };
      const notes = { draft: asDraft, authored: authored || asDraft, begun: true };
      this.#write({ ...afterChange(record, outcome), ...notes });
    });
    return isCopy ? "copied" : isSplit ? "split" : "saved";
  }

  #write(record: SavedGame): void {
    const now = { route: this.game.route(), moves: this.game.save(), savedAt: Date.now() };
    this.record.value = { ...record, ...now, revision: record.revision + 1 };
    this.games.write(this.record.value);
  }
}
