// The style sheet's colours, as a canvas needs them.

import { computed, signal } from "@preact/signals";
import { colourScheme } from "../platform/browser";
import { COLOURED_GUESSES } from "./slots";

const NAMES = [
  "paper",
  "wash",
  "rule",
  "ink",
  "soft",
  "faint",
  "accent",
  "lit",
  "glow",
  "gold",
  "error",
  "good",
  "white-square",
  "black-square",
  "shade",
] as const;
const GUESS_COLOURS = 6;

export type Palette = Record<(typeof NAMES)[number], string> & {
  guesses: string[];
  font: string;
  scheme: "light" | "dark";
};

export function readPalette(scheme: Palette["scheme"]): Palette {
  // A custom property reads back as written; only a real colour has light-dark() worked out.
  const probe = document.documentElement.appendChild(document.createElement("i"));
  probe.style.colorScheme = scheme;
  const read = (name: string): string => {
    probe.style.color = `var(--${name})`;
    return getComputedStyle(probe).color;
  };
  const colours = Object.fromEntries(NAMES.map((name) => [name, read(name)]));
  const guesses = Array.from({ length: GUESS_COLOURS }, (_, index) => read(`guess-${index + 1}`));
  const font = getComputedStyle(probe).fontFamily;
  probe.remove();
  return { ...colours, guesses, font, scheme } as Palette;
}

export const palette = computed(() => readPalette(colourScheme.value));

/** How much larger than usual a canvas may set its small type. */
export const typeScale = signal(1);

/** What is proved is ink. A guess keeps its colour for as long as it is one of the newest. */
export function colourAtDepth(
  { ink, faint, guesses }: Palette,
  depth: number,
  deepest = depth,
): string {
  if (depth === 0) return ink;
  const isOld = depth <= deepest - COLOURED_GUESSES;
  return isOld ? faint : (guesses[(depth - 1) % COLOURED_GUESSES] ?? ink);
}
