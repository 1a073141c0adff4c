// Fills the templates of locales/, by the same rules as src/base/message.rs.

import type { HalfCells, Pointer } from "../wasm/gridtrace";
import type { Message } from "./message";

export interface Catalogue {
  templates: Record<string, string>;
  numbers: Intl.NumberFormat;
  plurals: Intl.PluralRules;
}

export function catalogueOf(language: string, templates: Catalogue["templates"]): Catalogue {
  const [numbers, plurals] = [new Intl.NumberFormat(language), new Intl.PluralRules(language)];
  return { templates, numbers, plurals };
}

/** The order in which a template lists the forms that its language has. */
const CATEGORIES = ["zero", "one", "two", "few", "many", "other"] as const;

function formFor({ plurals }: Catalogue, count: number, forms: string[]): string {
  const { pluralCategories } = plurals.resolvedOptions();
  const own = CATEGORIES.filter((category) => pluralCategories.includes(category));
  // One form more, in front, is for exactly one: Chinese has no plural, but adds "and others".
  const spare = Number(forms.length > own.length);
  if (spare && count === 1) return forms[0] ?? "";
  return forms[spare + own.indexOf(plurals.select(count))] ?? forms.at(-1) ?? "";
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

/** `{name}` is an argument; `{name|line|lines}` takes the form that the language gives that number. */
export function pieces(catalogue: Catalogue, { key, args }: Message): (string | NamedPlace)[] {
  const parts = (catalogue.templates[key] ?? key).split(PLACEHOLDER);
  return parts.flatMap((part, index) => {
    if (index % 2 === 0) return part;
    const [name = "", ...forms] = part.split("|");
    const value = args.find(([known]) => known === name)?.[1] ?? name;
    if (forms.length > 0) return formFor(catalogue, Number(value), forms);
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
