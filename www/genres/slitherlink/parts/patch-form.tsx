// Asking for a tiling and a size.

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { SizeForm } from "../../../puzzle/parts/sizes";
import type { Shape } from "../../../puzzle/state/genre";
import { TilingChoice } from "../tilings/choice";

interface Props {
  initial: Shape;
  largest?: number;
  action: string;
  onSubmit: (shape: Shape) => void;
  /** Further choices, which may depend on the tiling. */
  further?: (kind?: string) => ComponentChildren;
}

/** Nothing leaves it before it is submitted, so looking through the tilings changes nothing. */
export function PatchForm({ initial, onSubmit, further, ...rest }: Props): VNode {
  const [{ kind, width, height }, setPatch] = useState(initial);
  return (
    <SizeForm
      {...rest}
      width={width}
      height={height}
      onSubmit={(width, height) => onSubmit({ width, height, kind })}
    >
      <TilingChoice
        chosen={kind ?? "square"}
        onChange={({ name, width, height }) =>
          setPatch({ width, height, kind: name === "square" ? undefined : name })
        }
      />
      {further?.(kind)}
    </SizeForm>
  );
}
