// The dots and clues. They change far less often than the marks, so they are kept as a picture.

import { slotOf } from "../../board/slots";
import type { Place } from "../../wasm/gridtrace";
import { FLAG, type Sheet, hasFlag } from "../sheet";
import {
  type Easel,
  addCircle,
  circle,
  dotAt,
  draw,
  eachInView,
  middleOf,
  useFont,
} from "../../board/easel";

const SMALLEST_CELL_WITH_CLUES = 5;

function paintDots(easel: Easel): void {
  const dots = new Path2D();
  const radius = Math.min(3, 0.5 + easel.size * 0.04);
  eachInView({ ...easel, rows: easel.rows + 1, cols: easel.cols + 1 }, "cell", ([, row, col]) => {
    const centre = dotAt(easel, row, col);
    if (radius > 1) addCircle(dots, centre, radius);
    else dots.rect(centre.x - radius, centre.y - radius, 2 * radius, 2 * radius);
  });
  draw(easel, dots, { colour: easel.palette.soft });
}

function paintClues(easel: Easel, { clues, slots }: Sheet): void {
  const { context, palette, size } = easel;
  const pixels = Math.min(size * (size < 20 ? 0.72 : 0.54), 44);
  const [open, met, broken]: [Place[], Place[], Place[]] = [[], [], []];
  eachInView(easel, "cell", (cell) => {
    const index = slotOf(easel, cell);
    const group = hasFlag(slots[index], FLAG.wrong)
      ? broken
      : hasFlag(slots[index], FLAG.met)
        ? met
        : open;
    if (clues[index] !== ".") group.push(cell);
  });
  const looks = [
    [open, palette.ink, 600],
    [met, palette.faint, 400],
    [broken, palette.paper, 700],
  ] as const;
  for (const cell of broken)
    circle(easel, middleOf(easel, cell), pixels * 0.62, { colour: palette.error });
  for (const [cells, colour, weight] of looks) {
    useFont(easel, pixels, weight);
    context.fillStyle = colour;
    for (const cell of cells) {
      const { x, y } = middleOf(easel, cell);
      context.fillText(clues[slotOf(easel, cell)] ?? "", x, y + pixels * 0.36);
    }
  }
}

function paintAfresh(easel: Easel, sheet: Sheet): void {
  if (easel.size >= SMALLEST_CELL_WITH_CLUES) {
    paintDots(easel);
    paintClues(easel, sheet);
    return;
  }
  // Too small to read: the board's outline, and a speck for each clue.
  const [outline, specks] = [new Path2D(), new Path2D()];
  outline.rect(easel.x, easel.y, easel.cols * easel.size, easel.rows * easel.size);
  eachInView(easel, "cell", (cell) => {
    const { x, y } = middleOf(easel, cell);
    if (sheet.clues[slotOf(easel, cell)] !== ".") specks.rect(x - 0.5, y - 0.5, 1, 1);
  });
  draw(easel, outline, { colour: easel.palette.rule, width: 1 });
  draw(easel, specks, { colour: easel.palette.soft });
}

const layers = new WeakMap<HTMLCanvasElement, { picture: HTMLCanvasElement; of: unknown[] }>();

export function paintDotsAndClues(easel: Easel, sheet: Sheet): void {
  const { canvas } = easel.context;
  const of = [sheet, easel.palette, easel.x, easel.y, easel.size, canvas.width, canvas.height];
  const layer = layers.get(canvas) ?? { picture: document.createElement("canvas"), of: [] };
  const context = layer.picture.getContext("2d");
  if (context && of.some((part, index) => part !== layer.of[index])) {
    Object.assign(layer.picture, { width: canvas.width, height: canvas.height });
    context.setTransform(easel.context.getTransform());
    paintAfresh({ ...easel, context }, sheet);
    layers.set(canvas, { ...layer, of });
  }
  easel.context.save();
  easel.context.resetTransform();
  easel.context.drawImage(layer.picture, 0, 0);
  easel.context.restore();
}
