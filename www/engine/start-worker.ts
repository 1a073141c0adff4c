// Starts a worker, also in a sandboxed frame.

import script from "./worker.ts?worker&url";

/** Imports the script, and then lets it hear what was sent in the meantime. */
const loaderOf = (url: string): string => `
  const early = [];
  onmessage = ({ data }) => early.push(data);
  import(${JSON.stringify(url)}).then(() => {
    onmessage = null;
    for (const data of early) dispatchEvent(new MessageEvent("message", { data }));
  }, reportError);`;

let loader: string | undefined;

export function startWorker(): Worker {
  const url = new URL(script, import.meta.url).href;
  if (origin !== "null") return new Worker(url, { type: "module" });
  // A frame with no origin may not start a worker from any file, but may from a blob of its own.
  loader ??= URL.createObjectURL(new Blob([loaderOf(url)], { type: "text/javascript" }));
  return new Worker(loader);
}
