// The slider over the steps, as far as they are known, on a plot of search depth.

import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { type Blank, Canvas } from "../canvas/canvas";
import { t } from "../i18n";
import type { Player } from "./player";

/** Half the width of the slider's thumb, which never reaches the ends of its track. */
const INSET = 6;
const FLOOR = 6;
const SOLUTION_ROOM = 7;

const spanOf = ({ moment, end }: Player): number =>
  Math.max(moment.value.reached, end.value?.steps ?? 0);

function paintDepthPlot({ context, width, height, palette }: Blank, player: Player): void {
  const { position, reached, stepsPerColumn } = player.moment.value;
  const columns = reached > 0 ? player.run.depthPlot() : new Uint16Array();
  const span = spanOf(player) || 1;
  const xAt = (step: number): number => INSET + ((width - 2 * INSET) * step) / span;
  const within = (column: number): number => xAt(Math.min(reached, column * stepsPerColumn));

  let deepest = 3;
  for (let at = 1; at < columns.length; at += 3) deepest = Math.max(deepest, columns[at] ?? 0);
  const perDepth = (height - FLOOR - SOLUTION_ROOM) / deepest;
  const outline = (offset: number): Path2D => {
    const path = new Path2D();
    path.moveTo(INSET, height);
    for (let column = 0; column < columns.length / 3; column++) {
      const top = height - FLOOR - (columns[column * 3 + offset] ?? 0) * perDepth;
      path.lineTo(within(column), top);
      path.lineTo(within(column + 1), top);
    }
    path.lineTo(xAt(reached), height - FLOOR);
    path.lineTo(width - INSET, height - FLOOR);
    path.lineTo(width - INSET, height);
    return path;
  };

  const played = xAt(position);
  const shading = context.createLinearGradient(played - 0.5, 0, played + 0.5, 0);
  shading.addColorStop(0, palette.accent);
  shading.addColorStop(1, palette.rule);
  context.fillStyle = shading;
  // The deepest step of each column is pale, and the depth that it never rose above is solid.
  for (const [offset, alpha] of [
    [1, 0.35],
    [0, 0.8],
  ] as const) {
    context.globalAlpha = alpha;
    context.fill(outline(offset));
  }

  context.globalAlpha = 1;
  context.fillStyle = palette.good;
  for (let column = 0; column < columns.length / 3; column++) {
    if (columns[column * 3 + 2]) context.fillRect(within(column + 1) - 1.5, 0, 3, 5);
  }
  const end = player.end.value;
  if (end?.outcome !== "solved") return;
  context.arc(xAt(end.steps), height - INSET, INSET, 0, 2 * Math.PI);
  context.fill();
}

/** "Step 3 of 3" would say that the run is over, while it has only got no further. */
function captionOf({ moment, end }: Player): string {
  const [{ position, reached, atEnd }, { outcome, steps = 0 } = {}] = [moment.value, end.value];
  if (position < steps && reached <= steps)
    return t(outcome === "solved" ? "player.to-solution" : "player.position", {
      step: position,
      steps,
    });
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
  const { position } = player.moment.value;
  // A seek that is under way must not pull the thumb from the user's hand.
  const held = slider.current?.matches(":active") ? player.destination.value : undefined;
  return (
    <div class="timeline">
      <span class="caption" aria-hidden="true">
        {captionOf(player)}
      </span>
      <div class="track">
        <Canvas aria-hidden="true" paint={(blank) => paintDepthPlot(blank, player)} />
        <input
          ref={slider}
          type="range"
          min={0}
          max={spanOf(player)}
          value={held ?? position}
          aria-label={t("player.timeline")}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
      </div>
    </div>
  );
}
