// The choice of tiling in a dialog, which opens at once and need not wait for their engine.

import type { FunctionComponent, VNode } from "preact";
import { Lazy } from "../../../ui/lazy";
import type { ChoiceProps } from "./choice";
import { needTilings } from "./need";
import "./field.css";

async function loadChoice(): Promise<FunctionComponent<ChoiceProps>> {
  return (await Promise.all([import("./choice"), needTilings("any")]))[0].TilingChoice;
}

/** Its room is kept while it is fetched, so that nothing moves. */
export function Tilings(props: ChoiceProps): VNode {
  return (
    <div class="tilings-room">
      <Lazy load={loadChoice} props={props} />
    </div>
  );
}
