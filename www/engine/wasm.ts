// Loads the Rust core, once for the page and its workers.

import init from "../wasm/gridtrace";
import address from "../wasm/gridtrace_bg.wasm?url";

let compiled: WebAssembly.Module | undefined;

export async function compile(file: string): Promise<WebAssembly.Module> {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  // Not streamed, since some hosts serve wasm under the wrong media type.
  return WebAssembly.compile(await response.arrayBuffer());
}

export async function loadEngine(): Promise<void> {
  compiled = await compile(address);
  await init({ module_or_path: compiled });
}

export function compiledEngine(): WebAssembly.Module | undefined {
  return compiled;
}
