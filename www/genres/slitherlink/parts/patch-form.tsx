// Asking for a tiling and a size.

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { SizeForm } from "../../../puzzle/parts/sizes";
import { patchOf } from "../state/snapshot";
import { TilingChoice } from "../tilings/choice";

export type Patch = ReturnType<typeof patchOf>;

interface Props {
  initial: Patch;
  largest?: number;
  action: string;
  onSubmit: (patch: Patch) => void;
  /** Further choices, which may depend on the tiling. */
  further?: (tiling?: string) => ComponentChildren;
}

/** Nothing leaves it before it is submitted, so looking through the tilings changes nothing. */
export function PatchForm({ initial, onSubmit, further, ...rest }: Props): VNode {
  const [{ tiling, ...size }, setPatch] = useState(initial);
  return (
    <SizeForm {...rest} {...size} onSubmit={(width, height) => onSubmit({ width, height, tiling })}>
      <TilingChoice
        chosen={tiling ?? "square"}
        onChange={({ name, width, height }) =>
          setPatch({ width, height, tiling: name === "square" ? undefined : name })
        }
      />
      {further?.(tiling)}
    </SizeForm>
  );
}
