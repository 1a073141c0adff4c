// What a puzzle hands to the race, and the variants that can be entered in it.

import type { FunctionComponent } from "preact";
import type { PaintContext } from "../../canvas/pens";
import type { Size } from "../../canvas/slots";
import type { TaskOptions } from "../../engine/protocol";
import { type Message, message } from "../../i18n/message";
import { LAYERS, ORDERS, type Variant, variantOf } from "../../lab/bench";
import { settingOf } from "../../lab/effort";
import type { Lab } from "../../lab/lab";
import type { Moment, Run } from "../../wasm/gridtrace";

export interface Picture extends Size {
  paint(canvas: PaintContext): void;
}

export interface Track {
  /** Names the board, or changes it. */
  Heading: FunctionComponent;
  /** The lanes that a race begins with. */
  favourites: string;
  /** The run as it stands now, which its later steps do not change. */
  picture(run: Run, moment: Moment, variant: Variant): Picture;
  /** The plot measures so many boards of each of these sizes. */
  sizes: number[];
  samples: number;
  /** The same board every time. */
  boardOf(size: number, sample: number, options: TaskOptions): Promise<string>;
}

export interface Entrant {
  /** As the address has it: `forward.rows`, `textbook.clues.loops`. */
  key: string;
  name: Message;
  variant: Variant;
}

export const LANES = { fewest: 2, most: 3 };

function variantsOf(lab: Lab, strategy: string): Variant[] {
  const setting = lab.bench.strategies[strategy]?.setting;
  if (setting === "order") return ORDERS.map((order) => variantOf(strategy, { order }));
  const subsets = Array.from({ length: setting ? 2 ** LAYERS.length : 1 }, (_, bits) =>
    LAYERS.filter((_, at) => bits & (1 << at)),
  );
  subsets.sort((a, b) => a.length - b.length);
  return subsets.map((without) => variantOf(strategy, { without }));
}

export function entrantsOf(lab: Lab): Entrant[] {
  const variants = Object.keys(lab.bench.strategies).flatMap((name) => variantsOf(lab, name));
  return variants.map((variant) => {
    const { strategy, without, order } = variant;
    const [name, setting] = [
      message(`strategy.${lab.bench.puzzle}.${strategy}`),
      settingOf(lab, variant),
    ];
    return {
      key: [strategy, ...without, ...(order === "rows" ? [order] : [])].join("."),
      name: setting ? message("race.variant", { name, setting }) : name,
      variant,
    };
  });
}

/** The lanes that a list of keys names, if it names enough of them. */
export function lanesIn(keys: string, entrants: Entrant[]): Entrant[] | undefined {
  const known = keys.split(",").flatMap((key) => entrants.filter((each) => each.key === key));
  return known.length >= LANES.fewest ? known.slice(0, LANES.most) : undefined;
}
