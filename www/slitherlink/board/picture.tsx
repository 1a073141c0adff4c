// A small board that is only looked at.

import type { VNode } from "preact";
import { Canvas, type Painter } from "../../canvas/canvas";
import type { Scene } from "../state/scene";
import { paintScene } from "./paint/scene";

interface Props {
  scene: Scene;
  /** Without one, a screen reader passes over it. */
  label?: string;
  /** How far the scene's step has grown, from 0 to 1. */
  phase?: () => number;
}

const LARGEST_CELL = 56;

export function Picture({ scene, label, phase }: Props): VNode {
  const paint: Painter = (blank) => {
    const [{ rows, cols }, { width, height }, grown = 1] = [scene.board, blank, phase?.()];
    const size = Math.min(LARGEST_CELL, width / (cols + 0.6), height / (rows + 0.6));
    const [x, y] = [Math.round((width - cols * size) / 2), Math.round((height - rows * size) / 2)];
    paintScene({ ...blank, x, y, size, rows, cols }, scene, grown);
    return grown < 1;
  };
  return (
    <div class="picture">
      <Canvas
        paint={paint}
        role={label ? "img" : undefined}
        aria-label={label}
        aria-hidden={!label}
      />
    </div>
  );
}
