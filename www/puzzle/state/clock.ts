// The time spent playing a game. It is stored every second, so a reload loses none of it.

import { type ReadonlySignal, computed, effect, untracked } from "@preact/signals";
import type { GameSession } from "./game-session";

/** A longer wait between two moves counts as a break. */
const LONGEST_THOUGHT_MS = 600_000;
const TICK_MS = 1000;

export class Clock {
  readonly isPaused = computed(() => this.session.record.value.paused);
  /** When this span of play began, on which game, and what its clock read then. */
  #span: { id: string; from: number; seconds: number } | undefined;
  #lastMove = 0;

  constructor(
    private readonly session: GameSession,
    isPlaying: ReadonlySignal<boolean>,
  ) {
    const timed = computed(() => {
      const { id, won } = session.record.value;
      const runs = isPlaying.value && !this.isPaused.value && !won && !session.board.value.solved;
      return runs ? id : undefined;
    });
    effect(() => {
      const id = timed.value;
      if (id === undefined) return undefined;
      this.#lastMove = Date.now();
      this.#span = { id, from: this.#lastMove, seconds: session.record.peek().seconds };
      const timer = setInterval(() => this.tick(), TICK_MS);
      return () => {
        clearInterval(timer);
        untracked(() => this.#read());
        this.#span = undefined;
      };
    });
  }

  tick(): void {
    this.#read();
    if (this.#span && Date.now() - this.#lastMove > LONGEST_THOUGHT_MS) this.pause(true);
  }

  pause(paused: boolean): void {
    if (paused !== this.isPaused.peek()) this.session.annotate({ paused });
  }

  /** The player is about to move, which also ends a pause. */
  noteMove(): void {
    this.tick();
    this.#lastMove = Date.now();
    this.pause(false);
  }

  #read(): void {
    const { id, seconds, won } = this.session.record.peek();
    if (this.#span?.id !== id || won) return;
    const until = Math.min(Date.now(), this.#lastMove + LONGEST_THOUGHT_MS);
    // Two tabs on one game count the same time, not twice it.
    const now = this.#span.seconds + (until - this.#span.from) / 1000;
    if (now > seconds) this.session.annotate({ seconds: now });
  }
}
