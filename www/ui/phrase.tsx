// Sentences that point at the board. The eye gets "this 2", and a screen reader the coordinates.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { piecesOf } from "../i18n";
import type { NamedPlace } from "../i18n/format";
import type { Message } from "../i18n/message";
import type { HalfCells } from "../wasm/gridtrace";

/** The place whose name is under the pointer. */
export const pointedAt = signal<HalfCells | undefined>();

function Named({ full, near, at }: NamedPlace): VNode {
  const leave = (): void => void (pointedAt.value = undefined);
  useEffect(() => leave, [String(at)]);
  return (
    <span
      class="named"
      title={full}
      onPointerEnter={() => (pointedAt.value = at)}
      // A finger leaves as soon as it lifts, so a tap lasts until the words change.
      onPointerLeave={({ pointerType }) => pointerType !== "touch" && leave()}
    >
      <span aria-hidden="true" data-near={near} />
      <span class="unseen">{full}</span>
    </span>
  );
}

export function Phrase({ parts }: { parts: Message[] }): VNode {
  return (
    <>
      {piecesOf(...parts).map((piece, index) =>
        typeof piece === "string" ? piece : <Named key={index} {...piece} />,
      )}
    </>
  );
}
