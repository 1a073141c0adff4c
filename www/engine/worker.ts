// Runs the engine's tasks a slice at a time, taking turns, so that a cancel is heard at once.

import { BINDINGS } from "./bindings";
import type { Reply, Request, Task } from "./protocol";
import { isRefusal } from "./refusal";

const SLICE_MS = 8;
const PROGRESS_MS = 100;

type Starters = Record<string, (...args: unknown[]) => Task<unknown>>;

let engine: Promise<unknown>;
const running = new Set<number>();
const reply: (message: Reply) => void = (message) => postMessage(message);

/** A real task, unlike a resolved promise, lets waiting messages in. */
function nextTurn(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

async function drive(id: number, task: Task<unknown>): Promise<void> {
  let reported = performance.now();
  while (running.has(id)) {
    const result = task.advance(SLICE_MS);
    if (result !== undefined) {
      reply({ id, type: "done", result });
      break;
    }
    if (performance.now() - reported > PROGRESS_MS) {
      reported = performance.now();
      reply({ id, type: "progress", share: task.progress() });
    }
    await nextTurn();
  }
  // A task that threw is not freed: the page replaces the whole worker.
  task.free();
}

async function start({ id, starter, args }: Request & { type: "start" }): Promise<void> {
  running.add(id);
  try {
    const task = ((await engine) as Starters)[starter]?.(...args);
    if (task) await drive(id, task);
  } catch (error) {
    if (isRefusal(error)) reply({ id, type: "refused", reason: error.cause });
    else reply({ id, type: "failed", details: String(error) });
  } finally {
    running.delete(id);
  }
}

async function load({ engine: name, module }: Request & { type: "load" }): Promise<unknown> {
  const bindings = await BINDINGS[name]();
  bindings.initSync({ module });
  return bindings;
}

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  if (data.type === "load") engine = load(data);
  else if (data.type === "start") void start(data);
  else running.delete(data.id);
});
