// A tool is a panel of the lab, with whatever it adds to the board and the words while it is open.

import { type ReadonlySignal, computed } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { PaintContext } from "../canvas/pens";
import { isWide } from "../platform/browser";
import type { Sentence } from "../player/sentence";
import { NO_PANEL } from "../shell/panels";
import type { Subject } from "../shell/lab";
import type { Place } from "../wasm/gridtrace";
import type { Variant } from "./bench";
import type { Lab } from "./lab";

/** What a tool, or a way of taking part, lays over the view. */
export interface Overlay {
  paint?(canvas: PaintContext): void;
  sentence?(plain: Sentence): Sentence;
  legend?(names: string[]): string[];
  /** With this, a press on the board picks a place and draws nothing. */
  pick?: (place: Place) => void;
}

export interface Tool extends Overlay {
  /** Its title is at `panel.NAME`. */
  name: string;
  Panel: FunctionComponent<{ lab: Lab }>;
  /** Without this, it is offered for every variant. */
  suits?(variant: Variant): boolean;
  /** It tells of the step, and so stands aside while the board shows an answer. */
  isOfStep?: boolean;
  /** It has no room for the tree beside it. */
  isAlone?: boolean;
  /** With this its panel stands in for the whole view, and this for the board in a picture. */
  fillsView?: ReadonlySignal<Subject | undefined>;
}

/** The one tool that may be open together with another. */
export const TREE = "tree";

/** The tools that are offered, and those that are open. */
export class Toolbox {
  readonly offered: ReadonlySignal<Tool[]>;

  /** The first tool after the tree that suits a variant is the one that it opens with. */
  constructor(
    private readonly lab: Lab,
    tools: Tool[],
  ) {
    this.offered = computed(() => tools.filter((tool) => tool.suits?.(lab.variant.value) ?? true));
  }

  readonly #chosen = computed(() => {
    const [names, tools] = [this.lab.list("panel"), this.offered.value];
    const others = tools.filter(({ name }) => name !== TREE);
    const wantsOther = names.length === 0 || names.some((name) => ![TREE, NO_PANEL].includes(name));
    const other = others.find(({ name }) => names.includes(name)) ?? others[0];
    const hasTree = names.length === 0 || names.includes(TREE);
    return { other: wantsOther ? other : undefined, hasTree };
  });

  /** A small screen has room for one. */
  readonly open = computed(() => {
    const { other, hasTree } = this.#chosen.value;
    const tree = this.offered.value.find(({ name }) => hasTree && name === TREE);
    const hasRoom = !other || (isWide.value && !other.isAlone);
    return [other, hasRoom && tree].filter((tool) => !!tool);
  });

  toggle(name: string): void {
    const { other, hasTree } = this.#chosen.value;
    const isOpen = this.open.value.some((tool) => tool.name === name);
    const names =
      name === TREE
        ? [!other?.isAlone && other?.name, !isOpen && TREE]
        : [!isOpen && name, hasTree && TREE];
    this.lab.set({ panel: String(names.filter(Boolean)) || NO_PANEL });
  }
}
