// The page's language, and its catalogue, which is fetched whole.

import { batch, computed, signal } from "@preact/signals";
import { type Catalogue, type NamedPlace, catalogueOf, format, pieces } from "./format";
import { type Arguments, type Message, message } from "./message";
import { withTerms } from "./terms";

export const LANGUAGES = { en: "English", "zh-CN": "简体中文" };
export type Language = keyof typeof LANGUAGES;

const FILES = import.meta.glob<string>(["../../locales/*/*.json", "!**/cli.json"], {
  eager: true,
  query: "?url",
  import: "default",
});

export const language = signal<Language>("en");
/** The genre that is shown. An entry `GENRE:KEY` then stands for `KEY`. */
export const topic = signal("");
/** Names the entry `terms.NAME`, whose words then stand for others in every sentence. */
export const terms = signal<string | undefined>();
const fetchedTemplates = signal<Catalogue["templates"]>({});
let wanted: Language = "en";

const catalogue = computed((): Catalogue => {
  const [templates, prefix] = [{ ...fetchedTemplates.value }, `${topic.value}:`];
  for (const [key, text] of Object.entries(templates))
    if (key.startsWith(prefix)) templates[key.slice(prefix.length)] = text;
  const swaps = terms.value && templates[`terms.${terms.value}`];
  return catalogueOf(language.value, swaps ? withTerms(templates, swaps) : templates);
});

async function download(file: string): Promise<[string, string][]> {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return Object.entries((await response.json()) as Catalogue["templates"]);
}

/** Anything but the name of a language means the browser's choice. */
export function languageFor(choice: string): Language {
  if (Object.hasOwn(LANGUAGES, choice)) return choice as Language;
  const first = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag));
  return first?.toLowerCase().startsWith("zh") ? "zh-CN" : "en";
}

/** If the language cannot be fetched, this fails and the page stays in the one that it has. */
export async function loadLanguage(chosen: Language): Promise<void> {
  wanted = chosen;
  const files = Object.entries(FILES).filter(([path]) => path.includes(`/${chosen}/`));
  const entries = await Promise.all(files.map(([, file]) => download(file)));
  // Another language may have been asked for in the meantime.
  if (wanted !== chosen) return;
  batch(() => {
    fetchedTemplates.value = Object.fromEntries(entries.flat());
    document.documentElement.lang = language.value = chosen;
  });
}

export function knows(key: string): boolean {
  return key in catalogue.value.templates;
}

/** Puts messages into words. */
export function say(...messages: Message[]): string {
  const words = messages.map((each) => format(catalogue.value, each));
  return words.join(sentenceGap());
}

function sentenceGap(): string {
  return language.value === "en" ? " " : "";
}

/** The same words, with each place that they point at as a piece of its own. */
export function piecesOf(...messages: Message[]): (string | NamedPlace)[] {
  return messages.flatMap((each, index) => [
    index > 0 ? sentenceGap() : "",
    ...pieces(catalogue.value, each),
  ]);
}

export function placesIn(...messages: Message[]): NamedPlace[] {
  return piecesOf(...messages).filter((piece) => typeof piece !== "string");
}

export function t(key: string, args?: Arguments): string {
  return say(message(key, args));
}

export function formatNumber(value: number | bigint): string {
  return catalogue.value.numbers.format(value);
}

/** The entries whose keys go on from `prefix`, in order: the rest of the key, and the text. */
export function listing(prefix: string): [string, string][] {
  return Object.entries(catalogue.value.templates)
    .filter(([key]) => key.startsWith(`${prefix}.`))
    .map(([key, text]) => [key.slice(prefix.length + 1), text]);
}
