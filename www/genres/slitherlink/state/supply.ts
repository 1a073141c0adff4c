// Generates puzzles in a worker, and starts on the next before it is asked for.

import type { TaskOptions, TaskRunner } from "../../../engine/protocol";
import { oneOf } from "../../../platform/route";
import type { Settings } from "../../../platform/settings";
import type { Grade, Made, Symmetry } from "../../../wasm/gridtrace";

export const GRADES = ["easy", "medium", "hard", "expert"] as const satisfies Grade[];
export const SYMMETRIES = ["none", "rotate", "mirror", "quarter"] as const satisfies Symmetry[];

export interface Order {
  width: number;
  height: number;
  grade: Grade;
  symmetry: Symmetry;
  /** None is squares. */
  tiling?: string;
}

export function symmetryOf({ newSymmetric, newSymmetry }: Settings): Symmetry {
  return newSymmetric.value ? (oneOf(SYMMETRIES, newSymmetry.value) ?? "rotate") : "none";
}

export function orderOf(settings: Settings): Order {
  const { newWidth, newHeight, newGrade, newTiling } = settings;
  const tiling = newTiling.value === "square" ? undefined : newTiling.value;
  // Stored settings may hold anything.
  const grade = oneOf(GRADES, newGrade.value) ?? "medium";
  const symmetry = tiling ? "none" : symmetryOf(settings);
  return { width: newWidth.value, height: newHeight.value, grade, symmetry, tiling };
}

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

  constructor(private readonly worker: TaskRunner<"engine">) {}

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
    const [{ width, height, grade, symmetry, tiling }, stop] = [order, new AbortController()];
    const made = this.worker.run(
      "generateSlitherlink",
      [width, height, grade, symmetry, randomSeed(), tiling],
      {
        signal: stop.signal,
        onProgress: (share) => making.onProgress?.(share),
      },
    );
    // Whoever takes it hears of a failure.
    made.catch(() => {});
    const making: Making = { order: JSON.stringify(order), made, stop };
    return making;
  }
}
