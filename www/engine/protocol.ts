// What the page and a worker say to each other.

import type * as engine from "../wasm/gridtrace";

type Engine = typeof engine;

/** The engine's functions that start a task. */
export type TaskName = {
  [Name in keyof Engine]: Engine[Name] extends (...args: never[]) => engine.Task ? Name : never;
}[keyof Engine];
export type TaskArguments<Name extends TaskName> = Parameters<Engine[Name]>;

export type Request =
  | { type: "load"; module: WebAssembly.Module | undefined }
  | { type: "start"; id: number; name: TaskName; args: unknown[] }
  | { type: "cancel"; id: number };

export type Reply = { id: number } & (
  | { type: "progress"; share: number }
  | { type: "done"; result: unknown }
  | { type: "refused"; reason: engine.Message }
  | { type: "failed"; details: string }
);
