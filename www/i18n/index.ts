// The page's language, and its words.

import type { Message } from "../wasm/gridtrace";
import { type Catalogue, format } from "./format";

export const LANGUAGES = {
  en: { name: "English", load: () => import("./en") },
  "zh-CN": { name: "简体中文", load: () => import("./zh-CN") },
};
export type Language = keyof typeof LANGUAGES;

let catalogue: Catalogue = {};
let numbers = new Intl.NumberFormat("en");

function browserLanguage(): Language {
  const first = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag));
  return first?.toLowerCase().startsWith("zh") ? "zh-CN" : "en";
}

/** Anything but the name of a language means the browser's choice. */
export async function loadLanguage(choice: string): Promise<void> {
  const language = choice in LANGUAGES ? (choice as Language) : browserLanguage();
  const parts = (await LANGUAGES[language].load()).default;
  catalogue = Object.assign({}, ...Object.values(parts)) as Catalogue;
  numbers = new Intl.NumberFormat(language);
  document.documentElement.lang = language;
}

export function knows(key: string): boolean {
  return key in catalogue;
}

/** The lines of a pseudo-code listing, in order, each with its key. */
export function listing(name: string): [key: string, text: string][] {
  const lines = Object.entries(catalogue).filter(([key]) => key.startsWith(`${name}.`));
  return lines.map(([key, text]) => [key.slice(name.length + 1), text]);
}

/** Puts a message from the engine into words. */
export function say(message: Message): string {
  return format(catalogue, message);
}

export function t(key: string, args: Record<string, string | number> = {}): string {
  return say({ key, args: Object.entries(args) });
}

export function formatNumber(value: number | bigint): string {
  return numbers.format(value);
}

/** "3:07", or "1:03:07". */
export function formatDuration(seconds: number): string {
  const whole = Math.round(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const pad = (value: number): string => String(value).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(whole % 60)}`;
}
