// Fetches and compiles each build once, for the page and its workers. A failure is not remembered.

import { needWords } from "../i18n";
import init from "../wasm/gridtrace";
import engine from "../wasm/gridtrace_bg.wasm?url";
import paper from "../wasm/paper/gridtrace_bg.wasm?url";
import type { EngineName } from "./protocol";

/** Each build, with the parts of the catalogue that its messages are in. */
const BUILDS: Record<EngineName, { file: string; words: string[] }> = {
  engine: {
    file: engine,
    words: [
      ...["slitherlink-page", "slitherlink", "techniques", "beats", "queens-page", "queens"],
      ...["analysis", "formats", "generator", "learning", "tilings", "tilings-page"],
    ],
  },
  paper: { file: paper, words: ["picture", "booklet"] },
};

const compiling = new Map<EngineName, Promise<WebAssembly.Module>>();

async function download(file: string): Promise<WebAssembly.Module> {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  // Some hosts serve wasm under another media type, which a streaming compiler would refuse.
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body, { headers }));
}

export function compile(name: EngineName): Promise<WebAssembly.Module> {
  const { file, words } = BUILDS[name];
  const module =
    compiling.get(name) ??
    Promise.all([download(file), needWords(...words)]).then(([compiled]) => compiled);
  compiling.set(name, module);
  module.catch(() => compiling.delete(name));
  return module;
}

/** Makes the engine ready to be called on this thread. */
export async function startEngine(): Promise<void> {
  await init({ module_or_path: await compile("engine") });
}
