// A tiling, and a board's size, in words.

import type { Size } from "../../../canvas/slots";
import { knows, t } from "../../../i18n";
import { patchOf } from "../state/snapshot";

/** A tiling that the catalogue lacks goes by its own name. */
export function tilingInWords(name: string): string {
  return knows(`tilings.${name}`) ? t(`tilings.${name}`) : name;
}

/** "7×7", or "7×7 honeycomb". */
export function sizeInWords(board: Size): string {
  const { width, height, tiling } = patchOf(board);
  return `${width}×${height}${tiling ? ` ${tilingInWords(tiling)}` : ""}`;
}
