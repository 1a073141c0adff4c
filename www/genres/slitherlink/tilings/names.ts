// A tiling in words.

import { knows, t } from "../../../i18n";

/** A tiling that the catalogue lacks goes by its own name. */
export function tilingInWords(name: string): string {
  return knows(`tilings.${name}`) ? t(`tilings.${name}`) : name;
}
