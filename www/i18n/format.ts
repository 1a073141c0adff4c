// Fills the templates of locales/, by the same rules as src/base/message.rs.

import type { Message } from "../wasm/gridtrace";

export type Catalogue = Record<string, string>;

/** `{name}` is an argument; `{name|line|lines}` takes the first form when that argument is 1. */
export function format(catalogue: Catalogue, { key, args }: Message): string {
  const template = catalogue[key] ?? key;
  return template.replace(
    /\{([^{}|]*)(?:\|([^{}|]*)\|([^{}]*))?\}/g,
    (_, name: string, one: string | undefined, many: string | undefined) => {
      const value = args.find(([known]) => known === name)?.[1] ?? name;
      if (one !== undefined) return value === 1 || value === "1" ? one : (many ?? "");
      return typeof value === "object" ? format(catalogue, value) : String(value);
    },
  );
}
