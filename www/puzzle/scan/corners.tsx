// Where the grid was not found, a person drags four corners onto it and gives its size.

import type { TargetedPointerEvent, VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { Canvas, type Painter } from "../../canvas/canvas";
import { ARROWS } from "../../canvas/geometry";
import { say, t } from "../../i18n";
import type { Message } from "../../i18n/message";
import { SizeForm } from "../parts/sizes";
import { Problem } from "../../ui/controls";
import type { Framing, Pixels } from "../../wasm/paper/gridtrace";
import { canvasOf } from "./paint";

const CORNERS = ["top-left", "top-right", "bottom-right", "bottom-left"];
const FIRST_GUESS: Framing = {
  corners: [
    [0.15, 0.15],
    [0.85, 0.15],
    [0.85, 0.85],
    [0.15, 0.85],
  ],
  width: 10,
  height: 10,
};
/** How far an arrow key moves a corner, as a share of the picture; with Shift, ten times that. */
const NUDGE = 0.004;

interface Props {
  photo: Pixels;
  framing?: Framing;
  refusal?: Message;
  onFramed: (framing: Framing) => void;
}

export function Corners({ photo, framing = FIRST_GUESS, refusal, onFramed }: Props): VNode {
  const [corners, setCorners] = useState(framing.corners);
  const picture = useMemo(() => canvasOf(photo), [photo]);
  const canvas = useRef<HTMLCanvasElement>(null);

  const put = (index: number, ...point: [number, number]): void => {
    const inside = point.map((share) => Math.max(0, Math.min(1, share)));
    setCorners(corners.map((old, at) => (at === index ? inside : old)) as Framing["corners"]);
  };
  const drag = (index: number, event: TargetedPointerEvent<HTMLElement>): void => {
    const box = canvas.current?.getBoundingClientRect();
    if (box && event.currentTarget.hasPointerCapture(event.pointerId))
      put(index, (event.clientX - box.x) / box.width, (event.clientY - box.y) / box.height);
  };
  const nudge = (index: number, [x, y]: [number, number], event: KeyboardEvent): void => {
    const [arrow, step] = [ARROWS[event.key], NUDGE * (event.shiftKey ? 10 : 1)];
    if (!arrow) return;
    event.preventDefault();
    put(index, x + arrow[1] * step, y + arrow[0] * step);
  };
  const paint: Painter = ({ context, palette, width, height }) => {
    context.drawImage(picture, 0, 0, width, height);
    for (const [x, y] of corners) context.lineTo(x * width, y * height);
    context.closePath();
    for (const [strokeStyle, lineWidth] of [
      [palette.paper, 4],
      [palette.accent, 2],
    ])
      Object.assign(context, { strokeStyle, lineWidth }).stroke();
  };

  return (
    <>
      <div class="scan-sheet photo" style={{ "--across": photo.width, "--down": photo.height }}>
        <Canvas paint={paint} element={canvas} role="img" aria-label={t("scan.photo")} />
        {corners.map(([x, y], index) => (
          <button
            key={index}
            type="button"
            class="corner"
            aria-label={t(`scan.corner.${CORNERS[index]}`)}
            style={{ left: `${100 * x}%`, top: `${100 * y}%` }}
            onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
            onPointerMove={(event) => drag(index, event)}
            onKeyDown={(event) => nudge(index, [x, y], event)}
          />
        ))}
      </div>
      <Problem text={refusal ? say(refusal) : ""} />
      <p class="note">{t("scan.drag")}</p>
      <SizeForm
        width={framing.width}
        height={framing.height}
        action={t("scan.read")}
        onSubmit={(width, height) => onFramed({ corners, width, height })}
      />
    </>
  );
}
