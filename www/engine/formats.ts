// The readers and writers are a build of their own, fetched when the user first imports or exports.

import address from "../wasm/formats/gridtrace_bg.wasm?url";
import type * as bindings from "../wasm/formats/gridtrace";
import { compile } from "./wasm";

export type Formats = typeof bindings;

let loading: Promise<Formats> | undefined;

async function load(): Promise<Formats> {
  const [formats, module] = await Promise.all([
    import("../wasm/formats/gridtrace"),
    compile(address),
  ]);
  await formats.default({ module_or_path: module });
  return formats;
}

export function loadFormats(): Promise<Formats> {
  return (loading ??= load());
}
