// The run: a strategy, the position that it starts from, and the player that steps through it.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Settings } from "../../platform/settings";
import { Player } from "../../player/player";
import { Run } from "../../wasm/gridtrace";
import type { GameSession } from "./game-session";
import { boardAt } from "./snapshot";

/** A step number means nothing without all of these. */
export interface RunStart {
  strategy: string;
  seed: number;
  position: string;
}

export class SolverSession {
  readonly player: Player;
  readonly start;
  /** The game's position when the run began. When that changes, a new run starts from it. */
  #followed = "";
  /** The run that the last change to the board cut short, which undoing that change brings back. */
  #interrupted: { followed: string; start: RunStart; step: number } | undefined;

  constructor(
    private readonly session: GameSession,
    settings: Settings,
  ) {
    this.player = new Player(settings);
    this.start = signal<RunStart>({ strategy: session.genre.strategies[0], seed: 0, position: "" });
    effect(() => {
      const position = session.position.value;
      if (position !== this.#followed) untracked(() => this.#follow(position));
    });
  }

  /** The board that the run begins with. It owes nothing to any setting or trial. */
  readonly board = computed(() => boardAt(this.session.genre, this.start.value.position));

  /** A link, or a grade's list, may start a run from other marks than the game has. */
  readonly isApart = computed(() => this.start.value.position !== this.session.position.value);

  /** What is left out stays as it is. */
  begin(changes: Partial<RunStart>, step = 0): void {
    const followed = this.session.position.value;
    const before =
      followed === this.#followed ? this.start.value : { ...this.start.value, position: followed };
    const start = { ...before, ...changes };
    // A change of strategy alone leaves Undo its way back.
    if (followed !== this.#followed) this.#interrupted = undefined;
    this.#followed = followed;
    batch(() => {
      this.start.value = start;
      this.player.load(() => new Run(this.session.genre.name, start.position, start));
      if (step > 0) this.player.seek(step);
    });
  }

  #follow(position: string): void {
    const earlier = this.#interrupted;
    const step = this.player.moment.value.position;
    const latest = { followed: this.#followed, start: this.start.value, step };
    if (earlier?.followed === position && earlier.step > 0) this.begin(earlier.start, earlier.step);
    else this.begin({ position });
    this.#interrupted = latest;
  }
}
