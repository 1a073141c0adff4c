// Fetches and compiles each build once, for the page and its workers. A failure is not remembered.

import { needWords } from "../i18n";
import slitherlink from "../wasm/gridtrace_bg.wasm?url";
import paper from "../wasm/paper/gridtrace_bg.wasm?url";
import queens from "../wasm/queens/gridtrace_bg.wasm?url";
import tilings from "../wasm/tilings/gridtrace_bg.wasm?url";
import tools from "../wasm/tools/gridtrace_bg.wasm?url";
import type { EngineName } from "./protocol";

/** Each build, with the parts of the catalogue that its messages are in. */
const BUILDS: Record<EngineName, { file: string; words: string[] }> = {
  slitherlink: {
    file: slitherlink,
    words: ["slitherlink-page", "slitherlink", "techniques", "beats"],
  },
  queens: { file: queens, words: ["queens-page", "queens"] },
  paper: { file: paper, words: ["picture", "booklet"] },
  tools: { file: tools, words: ["analysis", "formats", "generator", "tilings"] },
  tilings: {
    file: tilings,
    words: ["analysis", "formats", "generator", "tilings", "tilings-page"],
  },
};

const compiling = new Map<EngineName, Promise<WebAssembly.Module>>();

async function download(file: string): Promise<WebAssembly.Module> {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  // Not streamed, since some hosts serve wasm under the wrong media type.
  return WebAssembly.compile(await response.arrayBuffer());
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

/** Makes a build ready to be called on this thread. `init` is its bindings' default export. */
export async function startEngine(
  name: EngineName,
  init: (options: { module_or_path: WebAssembly.Module }) => Promise<unknown>,
): Promise<void> {
  await init({ module_or_path: await compile(name) });
}
