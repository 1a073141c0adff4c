// A small board that is only looked at.

import type { VNode } from "preact";
import { centred } from "../../canvas/camera";
import { Canvas, type Painter } from "../../canvas/canvas";
import type { Scene } from "../state/scene";
import type { GenrePage } from "./page";

interface Props {
  genre: GenrePage;
  scene: Scene;
  /** Without one, a screen reader passes over it. */
  label?: string;
  /** How far the scene's step has grown, from 0 to 1. */
  phase?: () => number;
}

const LARGEST_CELL = 76;

export function Picture({ genre, scene, label, phase }: Props): VNode {
  const paint: Painter = (blank) => {
    const grown = phase?.() ?? 1;
    const canvas = { ...blank, ...centred(scene.board, blank, 0.6, LARGEST_CELL) };
    genre.paint(canvas, scene, grown);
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
