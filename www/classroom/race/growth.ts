// The work that each variant needs on boards of one size after another, measured in a worker.

import { signal } from "@preact/signals";
import type { TaskOptions } from "../../engine/protocol";
import type { Bench } from "../../lab/bench";
import type { Effort } from "../../wasm/gridtrace";
import type { Entrant, Track } from "./track";

export const MEASURES = ["guesses", "steps", "conflicts"] as const;
export type Measure = (typeof MEASURES)[number];

export interface Sample extends Effort {
  board: string;
}

/** The samples of one size. */
export interface Column {
  size: number;
  samples: Sample[];
}

export function medianOf({ samples }: Column, measure: Measure): Sample {
  return samples.toSorted((a, b) => a[measure] - b[measure])[samples.length >> 1] as Sample;
}

export class Growth {
  readonly #columns = signal<Record<string, Column[]>>({});
  /** Every lane gets the same boards, and each is made once. */
  readonly #boards = new Map<string, Promise<string>>();

  constructor(
    private readonly bench: Bench,
    readonly track: Track,
  ) {}

  columnsOf({ key }: Entrant): Column[] {
    return this.#columns.value[key] ?? [];
  }

  /** A variant that has run out of steps is spared the larger boards. */
  nextSize(entrant: Entrant): number | undefined {
    const columns = this.columnsOf(entrant);
    const last = columns.at(-1);
    const isBeaten = last && medianOf(last, "steps").outcome === "unfinished";
    return isBeaten ? undefined : this.track.sizes[columns.length];
  }

  /** Goes on from where it was last stopped. */
  async measure(entrant: Entrant, options: TaskOptions): Promise<void> {
    for (let size; (size = this.nextSize(entrant)) !== undefined;) {
      const samples: Sample[] = [];
      while (samples.length < this.track.samples) {
        const board = await this.#board(size, samples.length);
        samples.push({ board, ...(await this.bench.measure(board, entrant.variant, options)) });
      }
      const columns = [...this.columnsOf(entrant), { size, samples }];
      this.#columns.value = { ...this.#columns.value, [entrant.key]: columns };
    }
  }

  #board(size: number, sample: number): Promise<string> {
    const key = `${size} ${sample}`;
    const board = this.#boards.get(key) ?? this.track.boardOf(size, sample, new AbortController());
    this.#boards.set(key, board);
    board.catch(() => this.#boards.delete(key));
    return board;
  }

  /** A row for each board that was measured. No field holds a comma or a user's text. */
  csv(entrants: Entrant[]): string {
    const fields = ["board", "outcome", ...MEASURES] as const;
    const rows = entrants.flatMap((entrant) =>
      this.columnsOf(entrant).flatMap(({ size, samples }) =>
        samples.map((sample) => [entrant.key, size, ...fields.map((field) => sample[field])]),
      ),
    );
    return [["solver", "size", ...fields], ...rows].map((row) => `${row.join()}\r\n`).join("");
  }
}
