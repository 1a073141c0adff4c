// What a puzzle hands to the lab, which knows no puzzle.

import type { ReadonlySignal } from "@preact/signals";
import type { Point } from "../canvas/geometry";
import type { TaskOptions } from "../engine/protocol";
import type { Switch } from "../platform/settings";
import type { Player } from "../player/player";
import type { Presenter } from "../player/presenter";
import type { Showing } from "../shell/lab";
import type { Effort, Place, Run } from "../wasm/gridtrace";

type Layer = "clues" | "vertices" | "loops";
type Order = "rows" | "fewest";

export interface Variant {
  strategy: string;
  without: Layer[];
  order: Order;
}

export const LAYERS: Layer[] = ["clues", "vertices", "loops"];
export const ORDERS: Order[] = ["rows", "fewest"];

export interface Strategy {
  /** What the view falls back on when the lab is turned off, if it lacks this strategy. */
  plain?: string;
  /** The one setting of a `Variant` that it heeds. */
  setting?: "without" | "order";
  /** The tool that opens when it is chosen. */
  tool?: string;
  /** It mends a full board: it has no open guesses, and none that a person could make for it. */
  isLocalSearch?: true;
  /** The keys of the lines of its pseudo-code at which no step is taken. */
  passiveLines: string[];
  /** Its variables, besides `row` and `column`, that hold rows or columns. */
  coordinates?: string[];
  /** The same solver as whole programs for square boards, whose lines bear the same keys. */
  programs?: Record<"python" | "java", string>;
}

export interface Bench {
  puzzle: string;
  player: Player;
  presenter: Presenter<unknown>;
  /** What the view shows without the lab. */
  plain: Showing;
  /** The board that the run starts from, as the engine reads it. */
  position: ReadonlySignal<string>;
  /** The places of a tiled board have a number, and no row or column. */
  isTiled?: ReadonlySignal<boolean>;
  /** From the weakest to the strongest. */
  strategies: Record<string, Strategy>;
  /** The variants that are worth comparing. */
  ladder: Variant[];
  /** The settings that have a say in how its runs are played. */
  switches: Switch[];
  /** The view's own strategy. */
  strategy: ReadonlySignal<string>;
  /** Has the view start its run again, with one of its own strategies. */
  begin(strategy: string, step: number): void;

  /** Throws a refusal if the board is too large for the strategy. */
  check(position: string, strategy: string): void;
  /** With `choices`, the guesses are a person's. The caller frees the run. */
  run(position: string, variant: Variant, choices?: string): Run;
  /** The work to the first solution, measured in a worker. */
  measure(position: string, variant: Variant, options: TaskOptions): Promise<Effort>;

  /** The place that a press means, where a mark can go. */
  placeAt(at: Point): Place | undefined;
  placeOfKey(event: KeyboardEvent): Place | undefined;
}

export function variantOf(strategy: string, settings: Partial<Variant> = {}): Variant {
  return { strategy, without: [], order: "fewest", ...settings };
}
