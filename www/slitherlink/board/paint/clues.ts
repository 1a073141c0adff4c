// The dots and clues. They change far less often than the marks, so they are kept as a picture.

import { slotOf } from "../../../canvas/slots";
import { clamp, isOnBoard, topologyOf } from "../../../canvas/topology";
import { BoardFlag, type BoardSnapshot, type Place } from "../../../wasm/gridtrace";
import { hasFlag, numeral } from "../../state/snapshot";
import {
  type PaintContext,
  addCircle,
  addSegment,
  circle,
  draw,
  eachInView,
  endsOf,
  middleOf,
  useFont,
} from "../../../canvas/pens";

const SMALLEST_CELL_WITH_CLUES = 5;

function paintDots(canvas: PaintContext): void {
  const dots = new Path2D();
  const radius = Math.min(5, 0.6 + canvas.size * 0.036);
  eachInView(canvas, "dot", (dot) => {
    const centre = middleOf(canvas, dot);
    if (radius > 1) addCircle(dots, centre, radius);
    else dots.rect(centre.x - radius, centre.y - radius, 2 * radius, 2 * radius);
  });
  draw(canvas, dots, { colour: canvas.palette.soft });
}

/** Clues are larger in a large face, and a little smaller in a narrow one. */
export function clueScale(canvas: PaintContext, cell: Place): number {
  return clamp(topologyOf(canvas).radius(cell) + 0.5, 0.8, 1.8);
}

function paintClues(canvas: PaintContext, { clues, slots }: BoardSnapshot): void {
  const { context, palette, size } = canvas;
  const pixels = Math.min(size * (size < 20 ? 0.72 : 0.52), 64);
  const pixelsIn = (cell: Place): number => pixels * clueScale(canvas, cell);
  const [open, met, broken]: [Place[], Place[], Place[]] = [[], [], []];
  eachInView(canvas, "cell", (cell) => {
    const index = slotOf(canvas, cell);
    const group = hasFlag(slots[index], BoardFlag.Wrong)
      ? broken
      : hasFlag(slots[index], BoardFlag.Met)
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
    circle(canvas, middleOf(canvas, cell), pixelsIn(cell) * 0.62, { colour: palette.error });
  for (const [cells, colour, weight] of looks) {
    let inUse = 0;
    context.fillStyle = colour;
    for (const cell of cells) {
      const [{ x, y }, own] = [middleOf(canvas, cell), Math.round(4 * pixelsIn(cell)) / 4];
      if (own !== inUse) useFont(canvas, (inUse = own), weight);
      context.fillText(numeral(clues[slotOf(canvas, cell)]), x, y + own * 0.36);
    }
  }
}

/** Dots alone show where the edges are only on squares. */
function paintLattice(canvas: PaintContext): void {
  const [edges, shape] = [new Path2D(), topologyOf(canvas)];
  eachInView(canvas, "edge", (edge) => {
    // Very small faces would run together, so only the rim is drawn.
    if (canvas.size > 3 || !isOnBoard(canvas, shape.flanks(edge)[1]))
      addSegment(edges, ...endsOf(canvas, edge));
  });
  draw(canvas, edges, { colour: canvas.palette.faint, alpha: 0.55, width: 1 });
}

function paintAfresh(canvas: PaintContext, board: BoardSnapshot): void {
  if (canvas.patch) paintLattice(canvas);
  if (canvas.size >= SMALLEST_CELL_WITH_CLUES) {
    paintDots(canvas);
    paintClues(canvas, board);
    return;
  }
  // Too small to read: the board's outline, and a speck for each clue.
  const [outline, specks] = [new Path2D(), new Path2D()];
  if (!canvas.patch)
    outline.rect(canvas.x, canvas.y, canvas.cols * canvas.size, canvas.rows * canvas.size);
  eachInView(canvas, "cell", (cell) => {
    const { x, y } = middleOf(canvas, cell);
    if (board.clues[slotOf(canvas, cell)] !== ".") specks.rect(x - 0.5, y - 0.5, 1, 1);
  });
  draw(canvas, outline, { colour: canvas.palette.rule, width: 1 });
  draw(canvas, specks, { colour: canvas.palette.soft });
}

const layers = new WeakMap<HTMLCanvasElement, { picture: HTMLCanvasElement; of: unknown[] }>();

export function paintDotsAndClues(canvas: PaintContext, board: BoardSnapshot): void {
  const element = canvas.context.canvas;
  // A drawing that is being recorded has no pixels to keep.
  if (!(element instanceof HTMLCanvasElement)) return paintAfresh(canvas, board);
  const of = [
    board,
    canvas.palette,
    canvas.x,
    canvas.y,
    canvas.size,
    element.width,
    element.height,
  ];
  const layer = layers.get(element) ?? { picture: document.createElement("canvas"), of: [] };
  const context = layer.picture.getContext("2d");
  if (context && of.some((part, index) => part !== layer.of[index])) {
    Object.assign(layer.picture, { width: element.width, height: element.height });
    context.setTransform(canvas.context.getTransform());
    paintAfresh({ ...canvas, context }, board);
    layers.set(element, { ...layer, of });
  }
  canvas.context.save();
  canvas.context.resetTransform();
  canvas.context.drawImage(layer.picture, 0, 0);
  canvas.context.restore();
}
