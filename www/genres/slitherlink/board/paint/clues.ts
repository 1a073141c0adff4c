// The dots and clues. They change far less often than the marks, so they are kept as pictures.

import { Layer } from "../../../../canvas/layer";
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
} from "../../../../canvas/pens";
import { slotOf } from "../../../../canvas/slots";
import { clamp, isOnBoard, topologyOf } from "../../../../canvas/topology";
import { hasFlag } from "../../../../puzzle/state/snapshot";
import { BoardFlag, type BoardSnapshot, type Place } from "../../../../wasm/gridtrace";
import { numeral } from "../../state/snapshot";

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

/** A clue is open, met or broken. */
const lookOf = (slot?: number): 0 | 1 | 2 =>
  hasFlag(slot, BoardFlag.Wrong) ? 2 : hasFlag(slot, BoardFlag.Met) ? 1 : 0;

function paintClues(canvas: PaintContext, { clues, slots }: BoardSnapshot): void {
  const { context, palette, size } = canvas;
  const pixels = Math.min(size * (size < 20 ? 0.72 : 0.52), 64);
  const pixelsIn = (cell: Place): number => pixels * clueScale(canvas, cell);
  const groups: [Place[], Place[], Place[]] = [[], [], []];
  const [open, met, broken] = groups;
  eachInView(canvas, "cell", (cell) => {
    const index = slotOf(canvas, cell);
    if (clues[index] !== ".") groups[lookOf(slots[index])].push(cell);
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

/** What no move changes. */
function paintGrid(canvas: PaintContext): void {
  if (canvas.patch) paintLattice(canvas);
  if (canvas.size >= SMALLEST_CELL_WITH_CLUES) return paintDots(canvas);
  if (canvas.patch) return;
  const outline = new Path2D();
  outline.rect(canvas.x, canvas.y, canvas.cols * canvas.size, canvas.rows * canvas.size);
  draw(canvas, outline, { colour: canvas.palette.rule, width: 1 });
}

/** For clues that are too small to read. */
function paintSpecks(canvas: PaintContext, { clues }: BoardSnapshot): void {
  const specks = new Path2D();
  eachInView(canvas, "cell", (cell) => {
    const { x, y } = middleOf(canvas, cell);
    if (clues[slotOf(canvas, cell)] !== ".") specks.rect(x - 0.5, y - 0.5, 1, 1);
  });
  draw(canvas, specks, { colour: canvas.palette.soft });
}

const [GRID, CLUES] = [new Layer(), new Layer()];

export function paintDotsAndClues(canvas: PaintContext, board: BoardSnapshot): void {
  const isLegible = canvas.size >= SMALLEST_CELL_WITH_CLUES;
  const looks = board.slots.subarray(0, isLegible ? board.clues.length : 0).map(lookOf);
  CLUES.paint(canvas, `${board.clues} ${looks.join("")}`, (layer) => {
    GRID.paint(layer, "", paintGrid);
    (isLegible ? paintClues : paintSpecks)(layer, board);
  });
}
