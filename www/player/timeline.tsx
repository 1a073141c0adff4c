// The slider over the steps reached so far, on a plot of search depth.

import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { type Blank, Canvas } from "../canvas/canvas";
import { t } from "../i18n";
import type { Moment } from "../wasm/gridtrace";
import type { Player } from "./player";

/** Half the width of the slider's thumb, which never reaches the ends of its track. */
const INSET = 6;
const FLOOR = 3;
const SOLUTION_ROOM = 7;

function paintDepthPlot({ context, width, height, palette }: Blank, player: Player): void {
  const { position, reached, stepsPerColumn } = player.moment.value;
  const columns = reached > 0 ? player.run.depthPlot() : new Uint16Array();
  const xAt = (step: number): number =>
    INSET + (width - 2 * INSET) * Math.min(1, step / (reached || 1));

  let deepest = 3;
  for (let at = 1; at < columns.length; at += 3) deepest = Math.max(deepest, columns[at] ?? 0);
  const perDepth = (height - FLOOR - SOLUTION_ROOM) / deepest;
  const outline = (offset: number): Path2D => {
    const path = new Path2D();
    path.moveTo(INSET, height);
    for (let column = 0; column < Math.max(1, columns.length / 3); column++) {
      const top = height - FLOOR - (columns[column * 3 + offset] ?? 0) * perDepth;
      path.lineTo(xAt(column * stepsPerColumn), top);
      path.lineTo(xAt((column + 1) * stepsPerColumn), top);
    }
    path.lineTo(width - INSET, height);
    return path;
  };

  const played = xAt(position);
  const shading = context.createLinearGradient(played - 0.5, 0, played + 0.5, 0);
  shading.addColorStop(0, palette.accent);
  shading.addColorStop(1, palette.faint);
  context.fillStyle = shading;
  // The deepest step of each column is pale, and the depth that it never rose above is solid.
  for (const [offset, alpha] of [
    [1, 0.35],
    [0, 0.5],
  ] as const) {
    context.globalAlpha = alpha;
    context.fill(outline(offset));
  }

  context.globalAlpha = 1;
  context.fillStyle = palette.good;
  for (let column = 0; column < columns.length / 3; column++) {
    if (columns[column * 3 + 2])
      context.fillRect(xAt((column + 1) * stepsPerColumn) - 1.5, 0, 3, 5);
  }
}

/** "Step 3 of 3" would say that the run is over, while it has only got no further. */
function captionAt({ position, reached, atEnd }: Moment): string {
  if (reached === 0) return t("player.timeline");
  const key = position < reached || atEnd ? "player.position" : "player.latest";
  return t(key, { step: position, steps: reached });
}

export function Timeline({
  player,
  seek,
}: {
  player: Player;
  seek: (step: number) => void;
}): VNode {
  const slider = useRef<HTMLInputElement>(null);
  const { position, reached } = player.moment.value;
  // A seek that is under way must not pull the thumb from the user's hand.
  const held = slider.current?.matches(":active") ? player.destination.value : undefined;
  return (
    <div class="timeline">
      <span class="caption" aria-hidden="true">
        {captionAt(player.moment.value)}
      </span>
      <div class="track">
        <Canvas aria-hidden="true" paint={(blank) => paintDepthPlot(blank, player)} />
        <input
          ref={slider}
          type="range"
          min={0}
          max={reached}
          value={held ?? position}
          aria-label={t("player.timeline")}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
      </div>
    </div>
  );
}
