// The user's own board, its history, and the strategy that is watched on it.

import type { Player } from "../player/player";
import type { Stage } from "../player/stage";
import type { TaskWorker } from "../engine/task-worker";
import { Emitter } from "../ui/emitter";
import { type QueensSetup, watchQueens } from "../wasm/gridtrace";
import type { Picture } from "./picture";

export const STRATEGIES = ["textbook", "forward", "repair"];

/** What the parts of the view share. */
export interface Workspace {
  stage: Stage;
  desk: Desk;
  picture: Picture;
  worker: TaskWorker;
}

/** The step is kept too, so that Undo takes back a stray click in the middle of a search. */
interface Snapshot {
  setup: QueensSetup;
  step: number;
}

export class Desk {
  /** Fires when the board, the strategy or the seed changes, each of which starts a new run. */
  readonly changed = new Emitter();
  readonly #past: Snapshot[] = [];
  #future: Snapshot[] = [];

  constructor(
    private readonly player: Player,
    public setup: QueensSetup,
    public strategy: string,
    public seed: number,
  ) {}

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Shows a board without making a move of it, as in the middle of a drag. */
  show(setup = this.setup): void {
    this.setup = setup;
    const { strategy, seed } = this;
    this.player.load(() => watchQueens(setup.path, strategy, seed));
    this.changed.emit();
  }

  snapshot(): Snapshot {
    return { setup: this.setup, step: this.player.moment.position };
  }

  restore({ setup, step }: Snapshot): void {
    this.show(setup);
    if (step > 0) this.player.seek(step);
  }

  commit(setup: QueensSetup, before = this.snapshot()): void {
    if (setup.path !== before.setup.path) {
      this.#past.push(before);
      this.#future = [];
    }
    this.show(setup);
  }

  choose(strategy: string, seed = this.seed): void {
    [this.strategy, this.seed] = [strategy, seed];
    this.show();
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  #travel(from: Snapshot[], to: Snapshot[]): void {
    const snapshot = from.pop();
    if (!snapshot) return;
    to.push(this.snapshot());
    this.restore(snapshot);
  }
}
