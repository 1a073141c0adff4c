// Tasks, typed by the engine's own bindings, and what the page and a worker say about them.

import type { Message } from "../i18n/message";
import type { BINDINGS } from "./bindings";

export type EngineName = keyof typeof BINDINGS;
type Engine<Name extends EngineName> = Awaited<ReturnType<(typeof BINDINGS)[Name]>>;

export interface Task<Result> {
  /** Works for about that long. Gives `undefined` if there is more to do. */
  advance(milliseconds: number): Result | undefined;
  progress(): number;
  free(): void;
}

/** The functions of a build that start a task. */
type Starters<Name extends EngineName, Exports = Engine<Name>> = {
  [
    Key in keyof Exports as Exports[Key] extends (...args: never[]) => Task<unknown> ? Key : never
  ]: Exports[Key];
};
type ArgumentsOf<Starter> = Starter extends (...args: infer Arguments) => unknown
  ? Arguments
  : never;
type ResultOf<Starter> = Starter extends (...args: never[]) => Task<infer Result> ? Result : never;

export interface TaskOptions {
  /** Aborting rejects the task with an `AbortError`, which the page's error handler ignores. */
  signal: AbortSignal;
  onProgress?: (share: number) => void;
}

export interface TaskRunner<Name extends EngineName> {
  run<Starter extends keyof Starters<Name>>(
    starter: Starter,
    args: ArgumentsOf<Starters<Name>[Starter]>,
    options: TaskOptions,
  ): Promise<ResultOf<Starters<Name>[Starter]>>;
  /** Lets go of the worker. The next task starts another. */
  end(): void;
}

export type Request =
  | { type: "load"; engine: EngineName; module: WebAssembly.Module }
  | { type: "start"; id: number; starter: string; args: unknown[] }
  | { type: "cancel"; id: number };

export type Reply = { id: number } & (
  | { type: "progress"; share: number }
  | { type: "done"; result: unknown }
  | { type: "refused"; reason: Message }
  | { type: "failed"; details: string }
);
