// Fetches Pyodide from our own site, once, and puts together the script of the sandbox's worker.

import lock from "pyodide/pyodide-lock.json?url";
import glue from "pyodide/pyodide.asm.mjs?url";
import wasm from "pyodide/pyodide.asm.wasm?url";
import loader from "pyodide/pyodide.js?url";
import library from "pyodide/python_stdlib.zip?url";
import { SOURCES } from "../sources";
import { type Runtime, serve } from "./worker";

/** Roughly. A host that compresses the files does not say how long they are. */
const BYTES = 13_500_000;
const MOST_MEMORY = 512 * 2 ** 20;

export interface Download {
  script: string;
  runtime: Runtime;
}

/** A frame with no origin can start only a classic worker, which has no `import.meta`. */
function scriptOf(loader: string, glue: string): string {
  const classic = glue
    .replaceAll("import.meta.url", '"python:/"')
    .replace("export default", "return");
  // Pyodide takes a worker that has `importScripts` for one that cannot import, and gives up.
  return `self.importScripts = undefined;\n${loader}\n(${String(serve)})(loadPyodide, (() => {${classic}\n})());`;
}

export async function download(
  signal: AbortSignal,
  report: (share: number) => void,
): Promise<Download> {
  let received = 0;
  const get = async (file: string): Promise<Blob> => {
    const response = await fetch(file, { signal });
    if (!response.ok || !response.body) throw new Error(`${file}: ${response.status}`);
    const counter = new TransformStream<Uint8Array>({
      transform(chunk, next) {
        report(Math.min(1, (received += chunk.length) / BYTES));
        next.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counter)).blob();
  };
  const text = async (file: string): Promise<string> => (await get(file)).text();
  const files = await Promise.all([text(loader), text(glue), text(lock), get(wasm), get(library)]);
  keepOffline();
  return {
    script: scriptOf(files[0], files[1]),
    runtime: {
      lock: files[2],
      wasm: files[3],
      library: files[4],
      sources: SOURCES,
      mostBytes: MOST_MEMORY,
    },
  };
}

function keepOffline(): void {
  try {
    void navigator.serviceWorker.ready.then(({ active }) => active?.postMessage("keep Python"));
  } catch {
    // There is no service worker here, so Python is fetched again at the next visit.
  }
}
