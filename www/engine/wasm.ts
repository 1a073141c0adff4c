// Loads the Rust core, once for the page and its workers.

import init from "../wasm/gridtrace";
import address from "../wasm/gridtrace_bg.wasm?url";

let compiled: WebAssembly.Module | undefined;

export async function loadEngine(): Promise<void> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  // Not streamed, since some hosts serve wasm under the wrong media type.
  compiled = await WebAssembly.compile(await response.arrayBuffer());
  await init({ module_or_path: compiled });
}

export function compiledEngine(): WebAssembly.Module | undefined {
  return compiled;
}
