// A range of steps as a looping GIF, the one animation that every program for slides plays.

import { GIFEncoder, applyPalette, quantize } from "gifenc";
import type { TaskOptions } from "../../engine/protocol";
import type { Steps } from "../../shell/lab";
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

function stepsOf(from: number, to: number): number[] {
  const gaps = Math.min(to - from, MOST_FRAMES - 1);
  return Array.from({ length: gaps + 1 }, (_, at) => from + Math.round(((to - from) * at) / gaps));
}

const nextFrame = (): Promise<unknown> => new Promise(requestAnimationFrame);

/**
 * Leads the page's own player through the range, and back to where it was. `last` is the range's
 * last step, or the run's if that comes sooner. There is no file if that leaves no two steps.
 */
export async function animationOf(
  slide: Slide,
  { player, seek }: Steps,
  range: Range,
  { signal, onProgress }: Required<TaskOptions>,
): Promise<{ file?: Blob; last: number }> {
  const [gif, home] = [GIFEncoder(), player.moment.value.position];
  const reach = async (step: number): Promise<void> => {
    seek(step);
    do {
      await nextFrame();
      signal.throwIfAborted();
    } while (player.goal.value);
  };
  try {
    // The frames are spread over the steps that there are.
    await reach(range.to);
    const last = player.moment.value.position;
    if (last <= range.from) return { last };
    const steps = stepsOf(range.from, last);
    for (const [index, step] of steps.entries()) {
      await reach(step);
      const context = rasterOf(slide, SCALE, LONGEST_SIDE);
      const { width, height } = context.canvas;
      const pixels = context.getImageData(0, 0, width, height).data;
      const palette = quantize(pixels, COLOURS);
      const delay = step === last ? LAST_FRAME_MS : 1000 / range.framesPerSecond;
      gif.writeFrame(applyPalette(pixels, palette), width, height, { palette, delay });
      onProgress((index + 1) / steps.length);
    }
    gif.finish();
    return { file: new Blob([gif.bytes()], { type: "image/gif" }), last };
  } finally {
    seek(home);
  }
}
