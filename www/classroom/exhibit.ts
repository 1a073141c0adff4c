// What a puzzle's view lends to the classroom, which knows neither puzzle.

import type { ReadonlySignal } from "@preact/signals";
import type { BoardView } from "../canvas/board";
import type { Address } from "../platform/route";
import type { Sentence } from "../player/sentence";
import type { TreeProps } from "../player/tree";
import type { Subject } from "../shell/lab";
import type { Mode } from "../shell/view";

export interface Exhibit {
  /** How the names of its files begin. */
  name: string;
  mode: ReadonlySignal<Mode>;
  board: BoardView;
  /** With the player, and the way to move it. */
  tree: TreeProps;
  sentence: ReadonlySignal<Sentence>;
  /** What the lab shows in place of the board and the tree, such as a race. */
  subject?: ReadonlySignal<Subject | undefined>;
  /** Opens what is shown, in any browser. */
  address: ReadonlySignal<Address>;
}
