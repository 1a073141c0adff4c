// One set of sentences serves a puzzle whose pieces go by two names.

import type { Catalogue } from "./format";

/** These are about other boards than the one that is shown. */
const KEPT =
  /^(view|example|keys|import|picture|booklet|judge|star-board\.(title|kind|quota)|stars\.(chosen|generator|own-count|star-count|link))/;

/** `swaps` is a list such as `Star Battle=Star Battle,star=crown`, of which the first to fit counts. */
export function withTerms(
  templates: Catalogue["templates"],
  swaps: string,
): Catalogue["templates"] {
  const terms = new Map(swaps.split(",").map((swap) => swap.split("=") as [string, string]));
  // Each is a whole word, and no argument's name.
  const pattern = new RegExp(`(?<![{a-zA-Z])(${[...terms.keys()].join("|")})(?![a-z])`, "g");
  const swapped = (text: string): string =>
    text.replace(pattern, (word) => terms.get(word) ?? word);
  return Object.fromEntries(
    Object.entries(templates).map(([key, text]) => [key, KEPT.test(key) ? text : swapped(text)]),
  );
}
