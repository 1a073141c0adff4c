// Finding one's way on a large board: an overview to point at, zoom, and panning with one finger.

import type { VNode } from "preact";
import { t } from "../i18n";
import { isHandheld } from "../platform/browser";
import { Button, StepButton } from "../ui/controls";
import type { BoardView } from "./board";
import { type Extent, type Viewport, centred } from "./camera";
import { Canvas, type Painter } from "./canvas";
import { draw } from "./pens";
import { topologyOf } from "./topology";

const ZOOM_STEP = 1.5;

function overviewOf(shown: Viewport, extent: Extent): Viewport {
  return centred(shown, extent, 0.04 * topologyOf(shown).extent.rows);
}

function Overview({ view }: { view: BoardView }): VNode {
  const { camera } = view;
  const paint: Painter = (blank) => {
    const shown = camera.viewport.value;
    const canvas = { ...blank, ...overviewOf(shown, blank) };
    const [scale, window] = [canvas.size / shown.size, new Path2D()];
    view.paintOverview(canvas);
    window.rect(
      canvas.x - shown.x * scale,
      canvas.y - shown.y * scale,
      shown.width * scale,
      shown.height * scale,
    );
    draw(canvas, window, { colour: blank.palette.accent, alpha: 0.14 });
    draw(canvas, window, { colour: blank.palette.accent, width: 1.5 });
  };
  const point = (event: PointerEvent): void => {
    if (event.buttons === 0) return;
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const { x, y, size } = overviewOf(camera.viewport.value, box);
    camera.lookAt({ x: (event.clientX - box.x - x) / size, y: (event.clientY - box.y - y) / size });
  };
  return (
    <Canvas
      class="overview"
      role="img"
      aria-label={t("zoom.overview")}
      paint={paint}
      onPointerDown={point}
      onPointerMove={point}
    />
  );
}

export function ZoomBar({ view }: { view: BoardView }): VNode {
  const { camera } = view;
  const [isZoomed, isPanning] = [camera.isZoomed.value, camera.isPanning.value];
  return (
    <div class="zoom">
      <Overview view={view} />
      <Button
        label={t("zoom.pan")}
        icon="pan"
        look="tool"
        enabled={isZoomed}
        pressed={isPanning}
        onClick={() => (camera.isPanning.value = !isPanning)}
      />
      {!isHandheld.value && (
        <StepButton
          label={t("zoom.out")}
          icon="minus"
          enabled={isZoomed}
          onClick={() => camera.zoomBy(1 / ZOOM_STEP)}
        />
      )}
      <StepButton label={t("zoom.in")} icon="plus" onClick={() => camera.zoomBy(ZOOM_STEP)} />
      <Button
        label={t("zoom.fit")}
        icon="fit"
        look="bare"
        enabled={isZoomed}
        onClick={() => camera.fit()}
      />
    </div>
  );
}
