// Several runs that move in step, behind the face of one, so that the page's player can drive them.

import { signal } from "@preact/signals";
import type { Arrival, Moment, Run } from "../../wasm/gridtrace";

export type Result = "solved" | "no-solution" | "gave-up";

export interface Standing<Picture> {
  moment: Moment;
  picture: Picture;
  /** A lane ends at its first solution, or with its search. */
  result?: Result;
}

/** A stride that takes less than this is doubled. */
const QUICK_STRIDE_MS = 1.5;

class Lane {
  /** Known once the lane has been there. */
  finish: { step: number; result: Result } | undefined;

  constructor(readonly run: Run) {}

  /** Gives false if the time ran out. */
  reach(step: number, milliseconds: number): boolean {
    const target = Math.min(step, this.finish?.step ?? step);
    const arrival = this.run.travel(target, this.finish ? "never" : "solution", milliseconds);
    if (arrival === "interrupted") return false;
    if (this.finish) return true;
    const { position, solutions, atEnd, step: last } = this.run.moment();
    const failure = last?.reason === "gave-up" ? "gave-up" : "no-solution";
    if (solutions > 0 || atEnd)
      this.finish = { step: position, result: solutions > 0 ? "solved" : failure };
    return true;
  }
}

export class Heat<Picture> {
  /** Taken only while the lanes are level, so no picture shows one ahead of another. */
  readonly standings = signal<Standing<Picture>[]>([]);
  readonly #lanes: Lane[];
  #position = 0;
  #reached = 0;
  /** How many steps the lanes take between two meetings. It follows the pace of the slowest. */
  #stride = 1;
  /** The step that the lanes were making for when the time ran out. */
  #unmet: number | undefined;

  constructor(
    runs: Run[],
    private readonly pictureOf: (run: Run, moment: Moment, lane: number) => Picture,
  ) {
    this.#lanes = runs.map((run) => new Lane(run));
    this.#takeStandings();
  }

  /** The step at which the last lane ends. */
  get #end(): number {
    return Math.max(0, ...this.#lanes.map(({ finish }) => finish?.step ?? Infinity));
  }

  /** All the lanes together get `milliseconds`. */
  travel(target: number, _stop: unknown, milliseconds: number): Arrival {
    const deadline = performance.now() + milliseconds;
    for (;;) {
      const [began, unmet] = [performance.now(), this.#unmet];
      const step = Math.min(target, unmet ?? this.#reached + this.#stride);
      const arrives = (lane: Lane): boolean =>
        lane.reach(step, Math.max(0, deadline - performance.now()));
      if (!this.#lanes.every(arrives)) {
        if (!unmet) this.#stride = Math.ceil(this.#stride / 2);
        this.#unmet = step;
        return "interrupted";
      }
      [this.#position, this.#unmet] = [Math.min(step, this.#end), undefined];
      const isFullStride = this.#position === this.#reached + this.#stride;
      this.#reached = Math.max(this.#reached, this.#position);
      const [now, isThere] = [performance.now(), step === target || this.#position < step];
      if (isFullStride && now - began < QUICK_STRIDE_MS) this.#stride *= 2;
      // Another stride would probably be cut short, and leave nothing new to show.
      if (!isThere && !unmet && deadline - now > 2 * (now - began)) continue;
      this.#takeStandings();
      return this.#position === target ? "target" : isThere ? "end" : "interrupted";
    }
  }

  #takeStandings(): void {
    this.standings.value = this.#lanes.map(({ run, finish }, lane) => {
      const moment = run.moment();
      const result = finish?.step === moment.position ? finish.result : undefined;
      return { moment, picture: this.pictureOf(run, moment, lane), result };
    });
  }

  /** The lane that runs longest speaks for all. */
  get #longest(): number {
    const lengths = this.#lanes.map(({ finish }) => finish?.step ?? Infinity);
    return lengths.indexOf(Math.max(...lengths));
  }

  moment(): Moment {
    const { moment } = this.standings.peek()[this.#longest] as Standing<Picture>;
    const step = moment.step && { ...moment.step, beats: [] };
    const [position, reached] = [this.#position, this.#reached];
    return { ...moment, position, reached, atEnd: position === this.#end, step };
  }

  depthPlot(): Uint16Array {
    return (this.#lanes[this.#longest] as Lane).run.depthPlot();
  }

  /** The player judges by its length how much of a frame the painting needs. */
  board(): Uint16Array {
    return (this.#lanes[0] as Lane).run.board();
  }

  free(): void {
    for (const { run } of this.#lanes.splice(0)) run.free();
  }
}
