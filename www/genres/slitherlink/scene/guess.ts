// A guess in words, for the tree and the clauses.

import { type Message, message } from "../../../i18n/message";
import { pointerTo } from "../../../i18n/pointers";
import type { Mark, Place } from "../../../wasm/gridtrace";

export function describeGuess([kind, row, col]: Place, mark: Mark): Message {
  const edge =
    col === undefined
      ? pointerTo(kind, row)
      : message(`edge.${kind}`, { row: row + 1, column: col + 1 });
  return message("tree.guess", { mark: message(`mark.${mark}`), edge });
}
