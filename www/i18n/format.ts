// Fills the templates of locales/, by the same rules as src/base/message.rs.

import type { HalfCells, Pointer } from "../wasm/gridtrace";
import type { Message } from "./message";

export interface Catalogue {
  templates: Record<string, string>;
  numbers: Intl.NumberFormat;
}

/** A place in a sentence, by its coordinates and as "this 2". */
export interface NamedPlace {
  full: string;
  near: string;
  at: HalfCells;
}

const PLACEHOLDER = /\{([^{}]*)\}/;

const capital = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

function named(catalogue: Catalogue, pointer: Pointer, opensSentence: boolean): NamedPlace {
  const words = (name: Message): string =>
    opensSentence ? capital(format(catalogue, name)) : format(catalogue, name);
  return { full: words(pointer), near: words(pointer.near), at: pointer.at };
}

/** `{name}` is an argument; `{name|line|lines}` takes the first form when that argument is 1. */
export function pieces(catalogue: Catalogue, { key, args }: Message): (string | NamedPlace)[] {
  const parts = (catalogue.templates[key] ?? key).split(PLACEHOLDER);
  return parts.flatMap((part, index) => {
    if (index % 2 === 0) return part;
    const [name = "", one, many = ""] = part.split("|");
    const value = args.find(([known]) => known === name)?.[1] ?? name;
    if (one !== undefined) return Number(value) === 1 ? one : many;
    if (typeof value === "string") return value;
    if (typeof value !== "object") return catalogue.numbers.format(value);
    if (!("near" in value)) return pieces(catalogue, value);
    return named(catalogue, value, index === 1 && parts[0] === "");
  });
}

/** Places are given by their coordinates. */
export function format(catalogue: Catalogue, message: Message): string {
  const words = pieces(catalogue, message);
  return words.map((piece) => (typeof piece === "string" ? piece : piece.full)).join("");
}
