// The tilings as small pictures, to choose from.

import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { topologyOf } from "../../../canvas/topology";
import { t } from "../../../i18n";
import { type Offered, tilings } from "../../../wasm/gridtrace";
import "./choice.css";
import { tilingInWords } from "./names";

/** The share of a patch that its picture shows. */
const CROP = 0.56;

interface ChoiceProps {
  chosen: string;
  /** With a size that makes a board of some fifty faces. */
  onChange: (offered: Offered) => void;
}

function Swatch({ name, width, height }: Offered): VNode {
  const shape = topologyOf({ rows: 1, cols: 1, patch: `${name}/${width}/${height}` });
  const [{ rows, cols }, strokes] = [shape.extent, [] as string[]];
  shape.each("edge", { x: 0, y: 0 }, { x: cols, y: rows }, (edge) => {
    const ends = shape.ends(edge).map((end) => shape.middle(end));
    strokes.push(`M${ends.map(({ x, y }) => `${x} ${y}`).join(" ")}`);
  });
  const side = CROP * Math.min(rows, cols);
  return (
    <svg viewBox={`${(cols - side) / 2} ${(rows - side) / 2} ${side} ${side}`} aria-hidden>
      <path d={strokes.join("")} />
    </svg>
  );
}

export function TilingChoice({ chosen, onChange }: ChoiceProps): VNode {
  const group = useId();
  return (
    <fieldset class="tilings">
      <legend>{t("tilings.chosen", { tiling: tilingInWords(chosen) })}</legend>
      {tilings().map((offered) => (
        <label key={offered.name} title={tilingInWords(offered.name)}>
          <input
            type="radio"
            name={group}
            aria-label={tilingInWords(offered.name)}
            checked={offered.name === chosen}
            onChange={() => onChange(offered)}
          />
          <Swatch {...offered} />
        </label>
      ))}
    </fieldset>
  );
}
