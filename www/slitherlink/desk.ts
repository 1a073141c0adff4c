// The game in front of the user. Every change to it passes through here, and is saved.

import { keepInHistory } from "../app/route";
import { settingChanged, settings } from "../app/settings";
import { Emitter, Latest } from "../ui/emitter";
import type { Game } from "../wasm/gridtrace";
import { type OpenGame, isBlank, resume } from "./opening";
import { type SavedGame, loadGame, onGameSaved, saveGame } from "./saved-games";
import { type Sheet, sheetOf } from "./sheet";

/** A longer wait between two moves counts as a break. */
const LONGEST_THOUGHT_SECONDS = 600;

export class Desk {
  sheet: Sheet;
  /** Aborts at the next change, after which any answer about the board would be stale. */
  untilChanged: AbortSignal;
  /** Fires whenever the sheet looks different, even in the middle of a stroke. */
  readonly drawn = new Emitter();
  /** Fires after a whole move, and when another game or mode takes over. */
  readonly changed = new Emitter();
  readonly won = new Emitter();

  #open: OpenGame;
  /** The games that Undo and Redo lead to, once this one has no moves left for them. */
  #earlier: OpenGame[] = [];
  #later: OpenGame[] = [];
  #lastActive = performance.now();
  readonly #versions: Latest;

  constructor(open: OpenGame, lifetime: AbortSignal) {
    this.#open = open;
    this.#versions = new Latest(lifetime);
    this.untilChanged = this.#versions.next();
    this.sheet = this.#read();
    settingChanged.on((name) => {
      if (name === "fillCrosses") this.#refresh();
      if (name === "colourPaths") this.drawn.emit();
    }, lifetime);
    onGameSaved((id) => id === this.record.id && this.#followOtherTab(), lifetime);
    document.addEventListener("visibilitychange", () => this.#clock(document.hidden), {
      signal: lifetime,
    });
  }

  get game(): Game {
    return this.#open.game;
  }

  get record(): SavedGame {
    return this.#open.record;
  }

  get editing(): boolean {
    return this.record.editing;
  }

  /** The board as the user sees it, with any crosses that were filled in for them. */
  get position(): string {
    return this.game.position(this.#fillsCrosses);
  }

  get canUndo(): boolean {
    return this.sheet.canUndo || (this.#earlier.length > 0 && !this.sheet.inTrial);
  }

  get canRedo(): boolean {
    return this.sheet.canRedo || this.#later.length > 0;
  }

  /** Shows the first game, once everything is listening. */
  start(): void {
    if (this.record.revision === 0) this.#save();
    this.#announce();
  }

  /** Shows a move that is still being made. */
  preview(): void {
    this.sheet = this.#read();
    this.drawn.emit();
  }

  /** Ends the move that is being made, after any last change to it. */
  commit(change?: (game: Game) => void): void {
    change?.(this.game);
    if (!this.game.commit()) return this.preview();
    const wasSolved = this.record.solved;
    this.#later = [];
    this.update();
    if (this.sheet.solved && !wasSolved) this.won.emit();
  }

  /** Saves and shows what was done to the game outside a move: a trial begun, moves rewound. */
  update(change?: (game: Game) => void): void {
    change?.(this.game);
    this.#clock(true);
    this.sheet = this.#read();
    this.#save();
    this.#announce();
  }

  undo(): void {
    if (this.sheet.canUndo) this.update((game) => game.undo());
    else this.#swap(this.#earlier, this.#later);
  }

  redo(): void {
    if (this.sheet.canRedo) this.update((game) => game.redo());
    else this.#swap(this.#later, this.#earlier);
  }

  setEditing(editing: boolean): void {
    this.record.editing = editing;
    this.update();
  }

  /** Puts another game on the desk. This one stays saved, and a step back in the browser's history. */
  open(other: OpenGame): void {
    keepInHistory();
    this.#later = [];
    this.#swap([other], other.record.id === this.record.id ? [] : this.#earlier);
  }

  #save(): void {
    const { game, sheet } = this;
    const untouched = isBlank(game) && !sheet.marked && !sheet.canUndo && !sheet.canRedo;
    if (untouched) return;
    this.#open.record = saveGame({
      ...this.record,
      route: game.route(),
      moves: game.save(),
      solved: sheet.solved,
    });
  }

  get #fillsCrosses(): boolean {
    return settings.fillCrosses && !this.editing;
  }

  #read(): Sheet {
    return sheetOf(this.game, !this.editing, this.#fillsCrosses);
  }

  #refresh(): void {
    this.sheet = this.#read();
    this.#announce();
  }

  #announce(): void {
    this.untilChanged = this.#versions.next();
    this.drawn.emit();
    this.changed.emit();
  }

  #swap(from: OpenGame[], to: OpenGame[]): void {
    const next = from.pop();
    if (!next) return;
    to.push(this.#open);
    this.#open = next;
    this.#clock(false);
    this.update();
  }

  #followOtherTab(): void {
    const record = loadGame(this.record.id);
    const open = record && resume(record);
    if (!open) return;
    this.#open = open;
    this.#clock(false);
    this.#refresh();
  }

  /** Starts a new span of time, and counts the one that has ended if it was spent on the puzzle. */
  #clock(counts: boolean): void {
    const [now, { record }] = [performance.now(), this];
    const span = Math.min((now - this.#lastActive) / 1000, LONGEST_THOUGHT_SECONDS);
    if (counts && !record.editing && !record.solved) record.seconds += span;
    this.#lastActive = now;
  }
}
