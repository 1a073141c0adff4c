// The choice of tiling in a dialog, which opens at once.

import type { FunctionComponent, VNode } from "preact";
import { Lazy } from "../../../ui/lazy";
import type { ChoiceProps } from "./choice";
import "./field.css";

async function loadChoice(): Promise<FunctionComponent<ChoiceProps>> {
  return (await import("./choice")).TilingChoice;
}

/** Its room is kept while it is fetched, so that nothing moves. */
export function Tilings(props: ChoiceProps): VNode {
  return (
    <div class="tilings-room">
      <Lazy load={loadChoice} props={props} />
    </div>
  );
}
