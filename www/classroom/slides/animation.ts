// A range of steps as a looping GIF, the one animation that every program for slides plays.

import { GIFEncoder, applyPalette, quantize } from "gifenc";
import type { TaskOptions } from "../../engine/protocol";
import type { TreeProps } from "../../player/tree";
import { type Slide, rasterOf } from "./slide";

/** A longer range is sampled evenly. */
export const MOST_FRAMES = 200;
const [SCALE, LONGEST_SIDE, COLOURS] = [1.5, 1440, 128];
/** The last step stays, so that the eye can tell where the loop begins again. */
const LAST_FRAME_MS = 2000;

export interface Range {
  from: number;
  to: number;
  framesPerSecond: number;
}

export function stepsOf({ from, to }: Range): number[] {
  const gaps = Math.min(to - from, MOST_FRAMES - 1);
  return Array.from({ length: gaps + 1 }, (_, at) => from + Math.round(((to - from) * at) / gaps));
}

const nextFrame = (): Promise<unknown> => new Promise(requestAnimationFrame);

/** Leads the page's own player through the range, and back to where it was. */
export async function animationOf(
  slide: Slide,
  { player, seek }: TreeProps,
  range: Range,
  { signal, onProgress }: Required<TaskOptions>,
): Promise<{ file: Blob; last: number }> {
  const [gif, steps, home] = [GIFEncoder(), stepsOf(range), player.moment.value.position];
  try {
    for (const [index, step] of steps.entries()) {
      seek(step);
      do {
        await nextFrame();
        signal.throwIfAborted();
      } while (player.goal.value);
      const context = rasterOf(slide, SCALE, LONGEST_SIDE);
      const { width, height } = context.canvas;
      const pixels = context.getImageData(0, 0, width, height).data;
      const palette = quantize(pixels, COLOURS);
      const isLast = step === range.to || player.moment.value.atEnd;
      const delay = isLast ? LAST_FRAME_MS : 1000 / range.framesPerSecond;
      gif.writeFrame(applyPalette(pixels, palette), width, height, { palette, delay });
      if (isLast) break;
      onProgress((index + 1) / steps.length);
    }
    gif.finish();
    const file = new Blob([gif.bytes()], { type: "image/gif" });
    return { file, last: player.moment.value.position };
  } finally {
    seek(home);
  }
}
