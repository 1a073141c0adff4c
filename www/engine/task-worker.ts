// The page's side of a worker: starts tasks, hears their progress, and cancels them.

import { message } from "../i18n/message";
import { compile } from "./load";
import type { EngineName, Reply, Request, TaskOptions, TaskRunner } from "./protocol";
import { refusal } from "./refusal";
import { startWorker } from "./start-worker";

const NOT_FETCHED = message("failed.engine");

export class TaskWorker<Name extends EngineName> implements TaskRunner<Name> {
  #worker: Worker | undefined;
  #nextId = 0;
  readonly #listeners = new Map<number, (reply: Reply) => void>();

  constructor(private readonly engine: Name) {}

  async run(
    starter: PropertyKey,
    args: unknown,
    { signal, onProgress }: TaskOptions,
  ): Promise<never> {
    const module = await compile(this.engine).catch(() => Promise.reject(refusal(NOT_FETCHED)));
    signal.throwIfAborted();
    const [id, worker] = [this.#nextId++, (this.#worker ??= this.#start(module))];
    return new Promise((resolve, reject) => {
      const cancel = (): void => {
        this.#listeners.delete(id);
        worker.postMessage({ type: "cancel", id } satisfies Request);
        reject(signal.reason as Error);
      };
      signal.addEventListener("abort", cancel);
      this.#listeners.set(id, (reply) => {
        if (reply.type === "progress") return onProgress?.(reply.share);
        this.#listeners.delete(id);
        signal.removeEventListener("abort", cancel);
        if (reply.type === "done") resolve(reply.result as never);
        else reject(reply.type === "refused" ? refusal(reply.reason) : new Error(reply.details));
      });
      const request = { id, starter: String(starter), args: args as unknown[] };
      worker.postMessage({ type: "start", ...request } satisfies Request);
    });
  }

  end(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #start(module: WebAssembly.Module): Worker {
    const worker = startWorker();
    worker.postMessage({ type: "load", engine: this.engine, module } satisfies Request);
    worker.onerror = () => this.#fail({ id: 0, type: "refused", reason: NOT_FETCHED });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data.type === "failed") this.#fail(data);
      else this.#listeners.get(data.id)?.(data);
    };
    return worker;
  }

  /** After a panic its memory cannot be trusted, so the next task gets a new worker. */
  #fail(reply: Reply): void {
    this.end();
    for (const listener of this.#listeners.values()) listener(reply);
  }
}
