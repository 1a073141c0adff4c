// The cell that the keyboard is on.

import { type ReadonlySignal, computed, signal } from "@preact/signals";
import type { Place } from "../wasm/gridtrace";
import type { Size } from "./slots";
import { type Arrow, clamp, topologyOf } from "./topology";

export class Cursor {
  /** It shows only to someone who is using it. */
  readonly isShown = signal(false);
  readonly #wanted = signal<Place>(["cell", 0, 0]);
  /** The arrow that is being repeated, and where it was first pressed. */
  #run: { arrow: Arrow; start: Place } | undefined;
  /** How many sides clockwise it has been turned, where a cell has not just four to choose from. */
  readonly turns = signal(0);

  constructor(private readonly grid: ReadonlySignal<Size>) {}

  readonly cell = computed((): Place => {
    const [{ rows, cols, patch }, [, first, col = 0]] = [this.grid.value, this.#wanted.value];
    if (patch) return ["face", clamp(first, 0, cols - 1)];
    return ["cell", clamp(first, 0, rows - 1), clamp(col, 0, cols - 1)];
  });

  put(cell: Place): void {
    [this.#wanted.value, this.#run] = [cell, undefined];
  }

  move(arrow: Arrow): void {
    const cell = this.cell.value;
    const run = this.#run?.arrow === arrow ? this.#run : { arrow, start: cell };
    const next = topologyOf(this.grid.value).step(cell, arrow, run.start);
    [this.#wanted.value, this.#run] = [next, run];
  }
}
