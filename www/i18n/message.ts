// Words as data, so that the state needs no language.

import type { Message } from "../wasm/gridtrace";

export type { Message };
export type Arguments = Record<string, string | number | bigint | Message>;

export function message(key: string, args: Arguments = {}): Message {
  // The engine's numbers all fit a double, but the page's own counts of queens do not.
  return { key, args: Object.entries(args) as Message["args"] };
}

/** Something that the user is offered. */
export interface Action {
  label: Message;
  run: () => unknown;
}

/** "3:07", or "1:03:07", which read the same in every language. */
export function formatDuration(seconds: number): string {
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const pad = (value: number): string => String(value).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(whole % 60)}`;
}
