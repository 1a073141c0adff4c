// Drives a solver's timeline in time with the display. It knows neither puzzle.

import { settings } from "../app/settings";
import { reducedMotion } from "../board/canvas";
import { Emitter } from "../ui/emitter";
import type { Moment, Run } from "../wasm/gridtrace";

type Stop = Parameters<Run["travel"]>[1];

/** How much of a frame the solver may take. */
const SLICE_MS = 12;
/** A board of more slots than this, as a 32×32 Slitherlink has, needs most of a frame to be painted. */
const LARGE_BOARD = 3000;
const LARGE_BOARD_SLICE_MS = 5;
const LONGEST_ANIMATION_MS = 420;
/** Faster than this, single steps cannot be followed, so none are folded or animated. */
const FOLLOWABLE_STEPS_PER_SECOND = 30;
const FAR = Number.MAX_SAFE_INTEGER;

const START: Moment = {
  position: 0,
  reached: 0,
  atEnd: false,
  step: null,
  deductions: 0,
  guesses: 0,
  conflicts: 0,
  retractions: 0,
  solutions: 0,
  stepsPerColumn: 1,
};

/** The speed setting runs from 1 step a second, tenfold every 20, to no limit at 100. */
export function stepsPerSecond(): number {
  return settings.speed >= 100 ? Infinity : 10 ** (Math.max(0, settings.speed) / 20);
}

export class Player {
  moment = START;
  playing = false;
  /** How many steps the last move played as one. */
  folded = 1;
  /** Fires after every move, and when playing or seeking starts or stops. */
  readonly changed = new Emitter();

  #start: (() => Run) | undefined;
  #run: Run | undefined;
  #board: Uint16Array | undefined;
  #goal: { target: number; stop: Stop; from: number } | undefined;
  /** Steps that are due, with the fraction of the next. */
  #owed = 0;
  #lastFrame = 0;
  #frame = 0;
  #animatedFrom = -Infinity;

  constructor(lifetime: AbortSignal) {
    lifetime.addEventListener("abort", () => this.#unload());
  }

  /** Starts again with another solver, which is made only when it is first needed. */
  load(start: () => Run): void {
    this.#unload();
    this.#start = start;
    this.changed.emit();
  }

  get run(): Run {
    if (!this.#start) throw new Error("the player has no solver");
    return (this.#run ??= this.#start());
  }

  /** The solver's board at this step. */
  get board(): Uint16Array {
    return (this.#board ??= this.run.board());
  }

  /** While a seek takes more than a frame: the share that is done, or NaN if its end is unknown. */
  get seekProgress(): number | undefined {
    if (!this.#goal) return undefined;
    return this.#goal.target === FAR ? NaN : this.moment.position / this.#goal.target;
  }

  /** The step at which the player rests or will rest, if that is known. */
  get destination(): number | undefined {
    const target = this.#goal?.target ?? this.moment.position;
    return this.playing || target === FAR ? undefined : target;
  }

  /** Whether the steps come slowly enough for the eye to follow each one. */
  get isFollowable(): boolean {
    return !this.#goal && (!this.playing || stepsPerSecond() < FOLLOWABLE_STEPS_PER_SECOND);
  }

  /** How far the current step's animation has come, from 0 to 1. */
  get phase(): number {
    const duration = this.playing ? 800 / stepsPerSecond() : Infinity;
    const elapsed = performance.now() - this.#animatedFrom;
    return reducedMotion.matches
      ? 1
      : Math.min(1, elapsed / Math.min(duration, LONGEST_ANIMATION_MS));
  }

  play(): void {
    if (this.moment.atEnd) this.seek(0);
    this.playing = true;
    this.#owed = 1;
    this.#lastFrame = performance.now();
    this.#advance();
  }

  /** Also cancels a seek, wherever it has come to. */
  pause(): void {
    if (!this.playing && !this.#goal) return;
    this.playing = false;
    this.#goal = undefined;
    this.changed.emit();
  }

  step(): void {
    if (settings.foldTrivial) this.#head(FAR, "insight");
    else this.#head(Math.min(FAR, (this.#goal?.target ?? this.moment.position) + 1), "never");
  }

  back(): void {
    this.seek(Math.max(0, this.moment.position - 1));
  }

  seek(position: number): void {
    this.#head(position, "never");
  }

  toNextSolution(): void {
    this.#head(FAR, "solution");
  }

  #head(target: number, stop: Stop): void {
    this.playing = false;
    this.#goal = { target, stop, from: this.moment.position };
    this.#advance();
  }

  #advance(): void {
    cancelAnimationFrame(this.#frame);
    if (this.playing) this.#playFrame();
    if (this.#goal) this.#approachGoal(this.#goal);
    this.changed.emit();
    if (this.playing || this.#goal) {
      this.#frame = requestAnimationFrame(() => (this.playing || this.#goal) && this.#advance());
    }
  }

  #playFrame(): void {
    const [now, speed, { position }] = [performance.now(), stepsPerSecond(), this.moment];
    // A tab that was hidden does not catch up.
    this.#owed += (Math.min(100, Math.max(0.01, now - this.#lastFrame)) * speed) / 1000;
    this.#lastFrame = now;
    if (this.#goal || this.#owed < 1) return;
    const due = Math.min(FAR - position, Math.floor(this.#owed));
    this.#owed = Number.isFinite(this.#owed) ? this.#owed % 1 : 0;
    if (settings.foldTrivial && speed < FOLLOWABLE_STEPS_PER_SECOND) {
      this.#goal = { target: FAR, stop: "insight", from: position };
      return;
    }
    const stop = settings.pauseAtSolutions ? "solution" : "never";
    const slice = this.board.length > LARGE_BOARD ? LARGE_BOARD_SLICE_MS : SLICE_MS;
    const arrival = this.run.travel(position + due, stop, slice);
    // A solver that is still thinking carries on in the next frame.
    if (arrival === "interrupted") this.#owed = 1;
    this.#read(1);
  }

  #approachGoal({ target, stop, from }: { target: number; stop: Stop; from: number }): void {
    const arrival = this.run.travel(target, stop, SLICE_MS);
    if (arrival !== "interrupted") this.#goal = undefined;
    if (stop !== "insight" || arrival === "interrupted") return this.#read(1);
    // The trivial steps are one move, and the step that ended them is the next.
    const { position } = this.run.moment();
    const overshot = arrival === "stopped" && position > from + 1;
    if (overshot) this.run.travel(position - 1, "never", Infinity);
    this.#read(position - from - Number(overshot));
  }

  #read(folded: number): void {
    const before = this.moment.position;
    this.moment = this.run.moment();
    if (this.moment.atEnd) this.playing = false;
    if (this.moment.position === before) return;
    if (this.moment.step?.kind === "solution" && settings.pauseAtSolutions) this.playing = false;
    this.#board = undefined;
    this.folded = folded;
    this.#animatedFrom = this.moment.position === before + folded ? performance.now() : -Infinity;
  }

  #unload(): void {
    cancelAnimationFrame(this.#frame);
    this.#run?.free();
    this.#run = this.#board = this.#goal = undefined;
    this.playing = false;
    this.moment = START;
  }
}
