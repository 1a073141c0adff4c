// The style sheet's colours, as a canvas needs them.

import { el } from "../ui/dom";

const NAMES = [
  "paper",
  "wash",
  "rule",
  "ink",
  "soft",
  "faint",
  "accent",
  "lit",
  "error",
  "good",
  "white-square",
  "black-square",
  "shade",
] as const;
const GUESS_COLOURS = 6;

export type Palette = Record<(typeof NAMES)[number], string> & { guesses: string[]; font: string };

/** `scheme` forces a theme, for pictures that leave the page. */
export function readPalette(scheme = ""): Palette {
  // A custom property reads back as written; only a real colour has light-dark() worked out.
  const probe = document.documentElement.appendChild(el("i"));
  probe.style.colorScheme = scheme;
  const read = (name: string): string => {
    probe.style.color = `var(--${name})`;
    return getComputedStyle(probe).color;
  };
  const colours = Object.fromEntries(NAMES.map((name) => [name, read(name)]));
  const guesses = Array.from({ length: GUESS_COLOURS }, (_, index) => read(`guess-${index + 1}`));
  const font = getComputedStyle(probe).fontFamily;
  probe.remove();
  return { ...colours, guesses, font } as Palette;
}

/** What is proved is ink; what rests on a guess takes that guess's colour. */
export function colourAtDepth({ ink, guesses }: Palette, depth: number): string {
  return depth === 0 ? ink : (guesses[(depth - 1) % guesses.length] ?? ink);
}
