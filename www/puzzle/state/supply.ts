// Generates puzzles in a worker, and starts on the next before it is asked for.

import type { TaskOptions, TaskRunner } from "../../engine/protocol";
import type { Grade, Made } from "../../wasm/gridtrace";
import type { Graded, Order } from "./genre";

export const GRADES = ["easy", "medium", "hard", "expert"] as const satisfies Grade[];

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

interface Making {
  order: string;
  made: Promise<Made>;
  stop: AbortController;
  onProgress?: TaskOptions["onProgress"];
}

export class Supply {
  #next: Making | undefined;

  constructor(
    private readonly worker: TaskRunner<"engine">,
    readonly graded: Graded,
  ) {}

  async take(order: Order, { signal, onProgress }: TaskOptions): Promise<Made> {
    const ready = this.#next?.order === JSON.stringify(order) ? this.#next : undefined;
    if (!ready) this.#next?.stop.abort();
    this.#next = undefined;
    const making = Object.assign(ready ?? this.#start(order), { onProgress });
    signal.addEventListener("abort", () => making.stop.abort());
    const made = await making.made;
    if ("position" in made) this.#next = this.#start(order);
    return made;
  }

  #start(order: Order): Making {
    const stop = new AbortController();
    const made = this.graded.generate(this.worker, order, randomSeed(), {
      signal: stop.signal,
      onProgress: (share) => making.onProgress?.(share),
    });
    // Whoever takes it hears of a failure.
    made.catch(() => {});
    const making: Making = { order: JSON.stringify(order), made, stop };
    return making;
  }
}
