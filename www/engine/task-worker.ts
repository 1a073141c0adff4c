// The page's side of a worker: starts tasks, hears their progress, and cancels them.

import type { Reply, Request, TaskArguments, TaskName } from "./protocol";
import { refusal } from "./refusal";
import { compiledEngine } from "./wasm";

/** The name of one of the engine's tasks, then its arguments. */
export type TaskCall = { [Name in TaskName]: [Name, ...TaskArguments<Name>] }[TaskName];

export interface TaskOptions {
  /** Aborting rejects the task with an `AbortError`, which the page's error handler ignores. */
  signal: AbortSignal;
  onProgress?: (share: number) => void;
}

export class TaskWorker {
  #worker: Worker | undefined;
  #nextId = 0;
  readonly #listeners = new Map<number, (reply: Reply) => void>();

  /** The worker starts with its first task, and ends with `lifetime`. */
  constructor(lifetime: AbortSignal) {
    lifetime.addEventListener("abort", () => this.#worker?.terminate());
  }

  /** Runs the engine's function of that name. The caller names the type of its result. */
  run<Result>(call: TaskCall, { signal, onProgress }: TaskOptions): Promise<Result> {
    const id = this.#nextId++;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const cancel = (): void => {
        this.#listeners.delete(id);
        this.#worker?.postMessage({ type: "cancel", id } satisfies Request);
        reject(signal.reason as Error);
      };
      signal.addEventListener("abort", cancel);
      this.#listeners.set(id, (reply) => {
        if (reply.type === "progress") return onProgress?.(reply.share);
        this.#listeners.delete(id);
        signal.removeEventListener("abort", cancel);
        if (reply.type === "done") resolve(reply.result as Result);
        else reject(reply.type === "refused" ? refusal(reply.reason) : new Error(reply.details));
      });
      const [name, ...args] = call;
      this.#started().postMessage({ type: "start", id, name, args } satisfies Request);
    });
  }

  #started(): Worker {
    if (this.#worker) return this.#worker;
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.postMessage({ type: "load", module: compiledEngine() } satisfies Request);
    worker.onerror = (event) => this.#fail(event.message || "worker");
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data.type === "failed") this.#fail(data.details);
      else this.#listeners.get(data.id)?.(data);
    };
    return (this.#worker = worker);
  }

  /** After a panic its memory cannot be trusted, so the next task gets a new worker. */
  #fail(details: string): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const [id, listener] of this.#listeners) listener({ id, type: "failed", details });
  }
}
