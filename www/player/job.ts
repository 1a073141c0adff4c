// Long work has an owner, which runs one piece at a time and shows it once it is slow enough to notice.

import { signal } from "@preact/signals";
import type { TaskOptions } from "../engine/protocol";
import type { Message } from "../i18n/message";

export const PATIENCE_MS = 200;

export interface Progress {
  label: Message;
  /** From 0 to 1. Zero means that it is not known. */
  share: number;
}

export class Job {
  readonly progress = signal<Progress | undefined>();
  readonly #running = signal<AbortController | undefined>();

  constructor(private readonly patience = PATIENCE_MS) {}

  get isRunning(): boolean {
    return this.#running.value !== undefined;
  }

  /** Replaces any work under way. Once replaced or cancelled, it rejects and never answers. */
  async run<Result>(
    label: Message,
    work: (options: Required<TaskOptions>) => Promise<Result>,
  ): Promise<Result> {
    this.cancel();
    const { signal } = (this.#running.value = new AbortController());
    const show = (share: number): void => {
      if (this.#running.peek()?.signal === signal) this.progress.value = { label, share };
    };
    const timer = setTimeout(() => show(0), this.patience);
    try {
      const onProgress = (share: number): void => this.progress.peek() && show(share);
      const result = await work({ signal, onProgress });
      signal.throwIfAborted();
      return result;
    } finally {
      clearTimeout(timer);
      if (!signal.aborted) this.progress.value = this.#running.value = undefined;
    }
  }

  cancel(): void {
    this.#running.peek()?.abort();
    this.progress.value = this.#running.value = undefined;
  }
}
