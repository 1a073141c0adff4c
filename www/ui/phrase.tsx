// Sentences that point at the board. The eye gets "this 2", and a screen reader the coordinates.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { piecesOf } from "../i18n";
import type { NamedPlace } from "../i18n/format";
import type { Message } from "../i18n/message";
import type { HalfCells } from "../wasm/gridtrace";

/** The place whose name is under the pointer. */
export const pointedAt = signal<HalfCells | undefined>();

/** The same, for a panel's words. They are always of the main board, whatever that is saying. */
export const pointedAtFromPanel = signal<HalfCells | undefined>();

interface Lighting {
  /** When the main board lights a place that a panel names. */
  lights?: "always" | "on-hover";
}

function Named({ full, near, at, lights }: NamedPlace & Lighting): VNode {
  const pointed = lights ? pointedAtFromPanel : pointedAt;
  const leave = (): void => void (pointed.value = undefined);
  useLayoutEffect(() => {
    if (lights === "always") pointed.value = at;
    return leave;
  }, [String(at)]);
  return (
    <span
      class="named"
      onPointerEnter={() => (pointed.value = at)}
      // A finger leaves as soon as it lifts, so a tap lasts until the words change.
      onPointerLeave={({ pointerType }) => pointerType !== "touch" && leave()}
    >
      <span aria-hidden="true" data-near={near} />
      <span class="unseen">{full}</span>
    </span>
  );
}

export function Phrase({ parts, lights }: { parts: Message[] } & Lighting): VNode {
  return (
    <>
      {piecesOf(...parts).map((piece, index) =>
        typeof piece === "string" ? piece : <Named key={index} {...piece} lights={lights} />,
      )}
    </>
  );
}
