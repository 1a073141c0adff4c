// Fills the templates of locales/, by the same rules as src/base/message.rs.

import type { Message } from "./message";

export interface Catalogue {
  templates: Record<string, string>;
  numbers: Intl.NumberFormat;
}

/** `{name}` is an argument; `{name|line|lines}` takes the first form when that argument is 1. */
export function format(catalogue: Catalogue, { key, args }: Message): string {
  const template = catalogue.templates[key] ?? key;
  return template.replace(
    /\{([^{}|]*)(?:\|([^{}|]*)\|([^{}]*))?\}/g,
    (_, name: string, one: string | undefined, many: string | undefined) => {
      const value = args.find(([known]) => known === name)?.[1] ?? name;
      if (one !== undefined) return Number(value) === 1 ? one : (many ?? "");
      if (typeof value === "string") return value;
      return typeof value === "object" ? format(catalogue, value) : catalogue.numbers.format(value);
    },
  );
}
