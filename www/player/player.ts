// Drives a solver's timeline in time with the display. It knows neither puzzle.

import { batch, computed, signal, untracked } from "@preact/signals";
import type { Settings } from "../platform/settings";
import type { Arrival, Effort, Moment, Run, ShownStep, Stop } from "../wasm/gridtrace";
import type { Point } from "./argument";
import { paceOf } from "./pace";

/** How much of a frame the solver may take. */
const SLICE_MS = 12;
/** A board of more slots than this, as a 32×32 Slitherlink has, needs most of a frame to be painted. */
const LARGE_BOARD = 3000;
const LARGE_BOARD_SLICE_MS = 5;
/** The longest that each kind of step is animated for. A win lasts as long as a solution. */
export const ANIMATION_MS = {
  deduce: 420,
  guess: 420,
  conflict: 420,
  retract: 800,
  solution: 2000,
};
/** Faster than this, single steps cannot be followed, so none are folded, animated or logged. */
const FOLLOWABLE_STEPS_PER_SECOND = 30;
/** Up to this speed, playing tells each card of a step. */
const TELLING_STEPS_PER_SECOND = 4;
/** A step can be taken in at a glance, but a card has to be read: it lasts as long as so many. */
const STEPS_PER_CARD = 5;
/** Faster than this, a panel is drawn again only so often, which leaves the frame to the board. */
const GLANCES = { stepsPerSecond: 200, apartMs: 150 };
/** Browsers limit how often a page may rewrite its address. */
const BOOKMARKS_APART_MS = 500;
const LOG_LENGTH = 6;
export const FAR = Number.MAX_SAFE_INTEGER;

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

/** Moves a run as `Run.travel` does, and may stop at steps that no `Stop` names. */
export type Journey = (run: Run, target: number, milliseconds: number) => Arrival;

interface Goal {
  target: number;
  stop: Stop | Journey;
  from: number;
  since: number;
}

export interface LoggedStep {
  position: number;
  step: ShownStep;
}

export class Player {
  readonly moment = signal(START);
  /** The moment, as often as a panel needs it. */
  readonly glance = signal(START);
  readonly playing = signal(false);
  /** The step for the address: the destination, or while there is none a step just passed. */
  readonly bookmark = signal(0);
  /** Where a seek that takes more than a frame is heading. */
  readonly goal = signal<Goal | undefined>();
  /** The steps just before this one, the latest first. */
  readonly log = signal<LoggedStep[]>([]);
  /** How many steps the last move played as one. */
  readonly folded = signal(1);
  /** The card or beat of the step that is being told, if it is not shown whole. */
  readonly point = signal<Point | undefined>();

  /** The work up to the first solution, or to the end of a run that has none, once that is known. */
  readonly end = signal<Effort | undefined>();

  /** The lab's: what makes each run in place of the view, and where playing stops. */
  standIn: (() => Run) | undefined;
  breakpoints: Journey | undefined;

  #start: (() => Run) | undefined;
  #run: Run | undefined;
  /** Steps that are due, with the fraction of the next. */
  #owed = 0;
  /** How often each reason has come and gone since Play was pressed. */
  readonly #met = new Map<string, number>();
  #lastFrame = 0;
  #lastGlance = 0;
  #lastBookmark = 0;
  #frame = 0;
  #animatedFrom = -Infinity;

  constructor(readonly settings: Settings) {}

  /** The solver's board at this step. */
  readonly board = computed(() => (this.moment.value.step ? this.run.board() : undefined));

  /** The speed setting runs from 1 step a second, tenfold every 20, to no limit at 100. */
  readonly stepsPerSecond = computed(() => {
    const speed = this.settings.speed.value;
    return speed >= 100 ? Infinity : 10 ** (Math.max(0, speed) / 20);
  });

  /** The step at which the player rests or will rest, if that is known. */
  readonly destination = computed(() => {
    const target = this.goal.value?.target ?? this.moment.value.position;
    return this.playing.value || target === FAR ? undefined : target;
  });

  /** Whether the steps come slowly enough for the eye to follow each one. */
  readonly isFollowable = computed(
    () =>
      !this.goal.value &&
      (!this.playing.value || this.stepsPerSecond.value < FOLLOWABLE_STEPS_PER_SECOND),
  );

  get run(): Run {
    if (!this.#start) throw new Error("the player has no solver");
    return (this.#run ??= (this.standIn ?? this.#start)());
  }

  /** Steps a second, just now. The lab counts and compares steps, so there they all last alike. */
  get #pace(): number {
    const [speed, { step }] = [this.stepsPerSecond.value, this.moment.value];
    const isEven = !this.settings.paceByInterest.value || this.standIn || this.breakpoints;
    return isEven || !step ? speed : paceOf(speed, this.#met.get(step.reason) ?? 0);
  }

  /** How far the current step's animation has come, from 0 to 1. */
  get phase(): number {
    const duration = this.playing.peek() ? 800 / untracked(() => this.#pace) : Infinity;
    const longest = ANIMATION_MS[this.moment.peek().step?.kind ?? "deduce"];
    return Math.min(1, (performance.now() - this.#animatedFrom) / Math.min(duration, longest));
  }

  /** Starts again with another solver, which is made only when it is first needed. */
  load(start: () => Run): void {
    batch(() => {
      this.pause();
      this.#run?.free();
      [this.#run, this.#start] = [undefined, start];
      this.moment.value = this.glance.value = { ...START };
      this.bookmark.value = 0;
      this.log.value = [];
      this.point.value = this.end.value = undefined;
    });
  }

  /** Tells of the end of the run that was loaded, which is not a stand-in's. */
  expect(effort: Effort): void {
    if (!this.standIn && effort.outcome !== "unfinished") this.end.value = effort;
  }

  /** With `due` at zero, the current step has its full time before the next. */
  play(due = 1): void {
    if (this.moment.value.atEnd) this.seek(0);
    this.#met.clear();
    [this.#owed, this.#lastFrame] = [due, performance.now()];
    this.#advance(() => (this.playing.value = true));
  }

  /** Also cancels a seek, wherever it has come to. */
  pause(): void {
    if (!this.playing.peek() && !this.goal.peek()) return;
    this.#advance(() => ([this.playing.value, this.goal.value] = [false, undefined]));
  }

  step(): void {
    const from = this.goal.value?.target ?? this.moment.value.position;
    if (this.settings.foldTrivial.value) this.seek(FAR, "insight");
    else this.seek(Math.min(FAR, from + 1));
  }

  back(): void {
    this.seek(Math.max(0, this.moment.value.position - 1));
  }

  /** Cuts the step's animation short. */
  settle(): void {
    this.#animatedFrom = -Infinity;
  }

  explain(point: Point | undefined): void {
    batch(() => {
      this.pause();
      this.point.value = point;
    });
  }

  /** Heads for a step, but ends at the first of the `stop` sort on the way. */
  seek(target: number, stop: Stop | Journey = "never"): void {
    this.#advance(() => {
      [this.playing.value, this.point.value] = [false, undefined];
      this.#aim(target, stop);
    });
  }

  #aim(target: number, stop: Stop | Journey): void {
    this.goal.value = { target, stop, from: this.moment.value.position, since: performance.now() };
  }

  /** One frame's work, after any change of course. Nothing sees it half done. */
  #advance(changeCourse?: () => unknown): void {
    cancelAnimationFrame(this.#frame);
    batch(() => {
      const before = this.moment.value;
      changeCourse?.();
      if (this.playing.value) this.#playFrame();
      if (this.goal.value) this.#approach(this.goal.value);
      this.#keepLog(before);
      this.#keepGlance();
      this.#keepBookmark();
    });
    if (this.playing.peek() || this.goal.peek())
      this.#frame = requestAnimationFrame(() => this.#advance());
  }

  #playFrame(): void {
    const [now, speed, { position }] = [
      performance.now(),
      this.stepsPerSecond.value,
      this.moment.value,
    ];
    const pace = this.point.value === undefined ? this.#pace : speed / STEPS_PER_CARD;
    // A tab that was hidden does not catch up.
    this.#owed += (Math.min(100, Math.max(0.01, now - this.#lastFrame)) * pace) / 1000;
    this.#lastFrame = now;
    if (this.goal.value || this.#owed < 1) return;
    const due = Math.min(FAR - position, Math.floor(this.#owed));
    this.#owed = Number.isFinite(this.#owed) ? this.#owed % 1 : 0;
    const [{ step }, card] = [this.moment.value, (this.point.value?.card ?? Infinity) + 1];
    if (speed <= TELLING_STEPS_PER_SECOND && step?.outline[card])
      return void (this.point.value = { card });
    if (step) this.#met.set(step.reason, (this.#met.get(step.reason) ?? 0) + 1);
    if (this.settings.foldTrivial.value && !this.breakpoints && speed < FOLLOWABLE_STEPS_PER_SECOND)
      return this.#aim(FAR, "insight");
    const stop = this.settings.pauseAtSolutions.value ? "solution" : "never";
    const slice = (this.board.value?.length ?? 0) > LARGE_BOARD ? LARGE_BOARD_SLICE_MS : SLICE_MS;
    const arrival = this.#travel(position + due, this.breakpoints ?? stop, slice);
    if (arrival === "stopped") this.playing.value = false;
    // A solver that is still thinking carries on in the next frame.
    if (arrival === "interrupted") this.#owed = 1;
    this.#read(1);
  }

  #travel(target: number, stop: Stop | Journey, milliseconds: number): Arrival {
    if (typeof stop === "function") return stop(this.run, target, milliseconds);
    return this.run.travel(target, stop, milliseconds);
  }

  #approach({ target, stop, from }: Goal): void {
    const arrival = this.#travel(target, stop, SLICE_MS);
    if (arrival !== "interrupted") this.goal.value = undefined;
    if (stop !== "insight" || arrival === "interrupted") return this.#read(1);
    // The trivial steps are one move, and the step that ended them is the next.
    const { position } = this.run.moment();
    const overshot = arrival === "stopped" && position > from + 1;
    if (overshot) this.run.travel(position - 1, "never", Infinity);
    this.#read(position - from - Number(overshot));
  }

  #read(folded: number): void {
    const before = this.moment.value.position;
    const { atEnd, position, step } = (this.moment.value = this.run.moment());
    if (atEnd) this.playing.value = false;
    if (position === before) return;
    if (step?.kind === "solution" && this.settings.pauseAtSolutions.value)
      this.playing.value = false;
    this.folded.value = folded;
    // The cards of a what-if's conclusion would only repeat the steps that have just been played.
    const isTold =
      this.playing.value &&
      this.stepsPerSecond.value <= TELLING_STEPS_PER_SECOND &&
      step?.beats[0]?.number === 0;
    this.point.value = isTold && step.outline.length > 1 ? { card: 0 } : undefined;
    this.#animatedFrom = position === before + folded ? performance.now() : -Infinity;
  }

  #keepGlance(): void {
    const isRushing = this.playing.value && this.stepsPerSecond.value > GLANCES.stepsPerSecond;
    if (isRushing && performance.now() - this.#lastGlance < GLANCES.apartMs) return;
    [this.glance.value, this.#lastGlance] = [this.moment.value, performance.now()];
  }

  #keepBookmark(): void {
    const [destination, now] = [this.destination.value, performance.now()];
    if (destination === undefined && now - this.#lastBookmark < BOOKMARKS_APART_MS) return;
    [this.bookmark.value, this.#lastBookmark] = [destination ?? this.moment.value.position, now];
  }

  /** The log is the same however a step was reached: what was not seen on the way is replayed. */
  #keepLog(before: Moment): void {
    const [{ position }, log] = [this.moment.value, this.log.value];
    const length = this.isFollowable.value ? Math.max(0, Math.min(LOG_LENGTH, position - 1)) : 0;
    if (log.length === length && (length === 0 || log[0]?.position === position - 1)) return;
    const seen = [{ position: before.position, step: before.step }, ...log];
    const earlier: LoggedStep[] = [];
    for (let at = position - length; at < position; at++) {
      const step = seen.find((entry) => entry.position === at)?.step ?? this.#replay(at).step;
      if (step) earlier.unshift({ position: at, step });
    }
    this.run.travel(position, "never", Infinity);
    this.log.value = earlier;
  }

  #replay(position: number): Moment {
    this.run.travel(position, "never", Infinity);
    return this.run.moment();
  }
}
