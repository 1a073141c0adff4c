// Fetches and compiles each build once, for the page and its workers. A failure is not remembered.

import init from "../wasm/gridtrace";
import engine from "../wasm/gridtrace_bg.wasm?url";
import paper from "../wasm/paper/gridtrace_bg.wasm?url";
import type { EngineName } from "./protocol";

const FILES: Record<EngineName, string> = { engine, paper };

const compiling = new Map<EngineName, Promise<WebAssembly.Module>>();

async function download(file: string): Promise<WebAssembly.Module> {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  // Some hosts serve wasm under another media type, which a streaming compiler would refuse.
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body, { headers }));
}

export function compile(name: EngineName): Promise<WebAssembly.Module> {
  const module = compiling.get(name) ?? download(FILES[name]);
  compiling.set(name, module);
  module.catch(() => compiling.delete(name));
  return module;
}

/** Makes the engine ready to be called on this thread. */
export async function startEngine(): Promise<void> {
  await init({ module_or_path: await compile("engine") });
}
