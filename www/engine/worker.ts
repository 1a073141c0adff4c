// Runs the engine's tasks a slice at a time, taking turns, so that a cancel is heard at once.

import * as engine from "../wasm/gridtrace";
import type { Reply, Request } from "./protocol";
import { isRefusal } from "./refusal";

const SLICE_MS = 8;
const PROGRESS_MS = 100;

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

async function drive(id: number, task: engine.Task): Promise<void> {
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

async function start({ id, name, args }: Request & { type: "start" }): Promise<void> {
  running.add(id);
  try {
    await drive(id, (engine[name] as (...args: unknown[]) => engine.Task)(...args));
  } catch (error) {
    if (isRefusal(error)) reply({ id, type: "refused", reason: error.cause });
    else reply({ id, type: "failed", details: String(error) });
  } finally {
    running.delete(id);
  }
}

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  if (data.type === "load") engine.initSync({ module: data.module });
  else if (data.type === "start") void start(data);
  else running.delete(data.id);
});
