// The slider over the steps reached so far, on a plot of search depth.

import { LiveCanvas } from "../board/canvas";
import { formatNumber, t } from "../i18n";
import { el } from "../ui/dom";
import type { Player } from "./player";

/** Half the width of the slider's thumb, which never reaches the ends of its track. */
const INSET = 6;
const FLOOR = 3;
const SOLUTION_ROOM = 7;

function paintSkyline(context: CanvasRenderingContext2D, canvas: LiveCanvas, player: Player): void {
  const { width, height, palette } = canvas;
  const { position, reached, stepsPerColumn } = player.moment;
  const columns = reached > 0 ? player.run.skyline() : new Uint16Array();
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

export function timeline(player: Player, lifetime: AbortSignal): HTMLElement {
  const plot = el("canvas", { "aria-hidden": "true" });
  const canvas: LiveCanvas = new LiveCanvas(plot, (c) => paintSkyline(c, canvas, player), lifetime);
  const slider = el("input", {
    type: "range",
    min: 0,
    max: 0,
    value: 0,
    "aria-label": t("player.timeline"),
  });
  const caption = el("span", { class: "caption", "aria-hidden": "true" });
  slider.addEventListener("input", () => player.seek(slider.valueAsNumber));
  player.changed.on(() => {
    const { position, reached } = player.moment;
    slider.max = String(reached);
    // A seek that is under way must not pull the thumb from the user's hand.
    if (player.seekProgress === undefined || !slider.matches(":active"))
      slider.value = String(position);
    const numbers = { step: formatNumber(position), steps: formatNumber(reached) };
    caption.textContent = reached > 0 ? t("player.position", numbers) : t("player.timeline");
    canvas.redraw();
  });
  return el("div", { class: "timeline" }, caption, el("div", { class: "track" }, plot, slider));
}
