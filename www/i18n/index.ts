// The page's language, and its words. Each part of the catalogue is fetched when it is first needed.

import { signal } from "@preact/signals";
import { type Catalogue, type NamedPlace, catalogueOf, format, pieces } from "./format";
import { type Arguments, type Message, message } from "./message";

export const LANGUAGES = { en: "English", "zh-CN": "简体中文" };
export type Language = keyof typeof LANGUAGES;

const FILES = import.meta.glob<string>(["../../locales/*/*.json", "!**/cli.json"], {
  eager: true,
  query: "?url",
  import: "default",
});

export const language = signal<Language>("en");
const catalogue = signal(catalogueOf("en", {}));
let wanted: Language = "en";
const needed = new Set(["page"]);
const downloads = new Map<string, Promise<Catalogue["templates"]>>();

function fetchPart(tongue: Language, part: string): Promise<Catalogue["templates"]> {
  const file = FILES[`../../locales/${tongue}/${part}.json`] ?? part;
  const download = async (): Promise<Catalogue["templates"]> => {
    const response = await fetch(file);
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    return (await response.json()) as Catalogue["templates"];
  };
  const templates = downloads.get(file) ?? download();
  downloads.set(file, templates);
  templates.catch(() => downloads.delete(file));
  return templates;
}

/** Anything but the name of a language means the browser's choice. */
export function languageFor(choice: string): Language {
  if (Object.hasOwn(LANGUAGES, choice)) return choice as Language;
  const first = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag));
  return first?.toLowerCase().startsWith("zh") ? "zh-CN" : "en";
}

/** If the language cannot be fetched, this fails and the page stays in the one that it has. */
export async function speak(tongue: Language): Promise<void> {
  wanted = tongue;
  const parts = [...needed];
  const templates = await Promise.all(parts.map((part) => fetchPart(tongue, part)));
  // Another language or part may have been asked for in the meantime.
  if (wanted !== tongue || needed.size > parts.length) return speak(wanted);
  catalogue.value = catalogueOf(tongue, Object.assign({}, ...templates) as Catalogue["templates"]);
  document.documentElement.lang = language.value = tongue;
}

/** Fetches these parts of the catalogue, now and in any later language. English stands in. */
export function needWords(...parts: string[]): Promise<void> {
  for (const part of parts) needed.add(part);
  return speak(wanted).catch(() => speak("en"));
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
