// `Count`: a worker for each core takes shards of the count until none is left. It goes on
// whatever the user does in the meantime, in this view or another.

import { signal } from "@preact/signals";
import type { TaskOptions } from "../../../engine/protocol";
import { message } from "../../../i18n/message";
import type { Services } from "../../../platform/services";
import { Job } from "../../../player/job";

/** Several each, so that a fast core can take over from a slow one. */
const SHARDS_PER_WORKER = 8;
/** Smaller boards are counted sooner than more workers could start. */
const SMALLEST_SHARED = 15;

export interface Counting {
  position: string;
  size: number;
  workers: number;
  startedAt: number;
  result?: { total: bigint; seconds: number };
}

export class Count {
  readonly job = new Job();
  /** The count that is under way, or the last that finished. */
  readonly latest = signal<Counting | undefined>();

  constructor(private readonly services: Services) {}

  async run(board: Pick<Counting, "position" | "size">): Promise<bigint> {
    const cores = globalThis.navigator?.hardwareConcurrency || 2;
    const counting = {
      ...board,
      workers: board.size < SMALLEST_SHARED ? 1 : cores,
      startedAt: performance.now(),
    };
    this.latest.value = counting;
    try {
      const label = message("count.going", { size: board.size });
      const total = await this.job.run(label, (options) => this.#share(counting, options));
      this.latest.value = {
        ...counting,
        result: { total, seconds: (performance.now() - counting.startedAt) / 1000 },
      };
      return total;
    } finally {
      if (this.latest.value === counting) this.latest.value = undefined;
    }
  }

  async #share(
    { position, workers }: Counting,
    { signal, onProgress }: Required<TaskOptions>,
  ): Promise<bigint> {
    const shares = new Array<number>(workers * SHARDS_PER_WORKER).fill(0);
    let [taken, total] = [0, 0n];
    const work = async (): Promise<void> => {
      const worker = this.services.worker("engine");
      try {
        while (taken < shares.length) {
          const shard = taken++;
          const report = (share: number): void => {
            shares[shard] = share;
            onProgress(shares.reduce((sum, each) => sum + each) / shares.length);
          };
          const { digits } = await worker.run(
            "countQueensShard",
            [position, shard + 1, shares.length],
            { signal, onProgress: report },
          );
          total += BigInt(digits);
          report(1);
        }
      } finally {
        worker.end();
      }
    };
    await Promise.all(Array.from({ length: workers }, work));
    return total;
  }
}
