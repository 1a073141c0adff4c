// A picture for a slide: the board, the tree or both, by the page's own painters, over the sentence.

import { type Extent, viewportOf } from "../../canvas/camera";
import type { Blank } from "../../canvas/canvas";
import { palette } from "../../canvas/palette";
import { gridless } from "../../canvas/pens";
import { topologyOf } from "../../canvas/topology";
import { language, piecesOf, t } from "../../i18n";
import { layOut, paintTree, roomOn } from "../../player/tree-painter";
import type { Subject } from "../../shell/lab";
import type { Exhibit } from "../exhibit";
import { shifted } from "../shifted";

export const PARTS = ["board", "tree", "both"] as const;
export type Part = (typeof PARTS)[number];

/** It paints the step that the player is at when it is called. */
export interface Slide extends Extent {
  paint(context: CanvasRenderingContext2D): void;
}

/** An SVG is opened where the page's own font is not. */
const FONT = "system-ui, sans-serif";
const SIDE = 480;
/** A large board gets a larger picture, so that its clues can be read. */
const SMALLEST_CELL = 14;
const CAPTION = { pixels: 17, leading: 22, lines: 4, margin: 16 };

function boardExtent({ board }: Exhibit): Extent {
  const { rows, cols } = topologyOf(board.camera.viewport.value).extent;
  const cell = Math.max(SMALLEST_CELL, SIDE / (Math.max(rows, cols) + 1));
  const along = (cells: number): number => Math.max(SIDE * 0.8, Math.round(cell * (cells + 1)));
  return { width: along(cols), height: along(rows) };
}

function paintBoard(blank: Blank, { board, tree }: Exhibit): void {
  tree.player.settle();
  board.paint({ ...blank, ...viewportOf(board.camera.viewport.value, blank) });
}

function paintSearchTree(blank: Blank, { tree: { player, levels, signOf } }: Exhibit): void {
  const layout = layOut(player.run.tree(...roomOn(blank)), blank, levels);
  paintTree(gridless(blank), layout, signOf);
}

function linesOf(context: CanvasRenderingContext2D, text: string, width: number): string[] {
  const lines = [""];
  const words = new Intl.Segmenter(language.value, { granularity: "word" }).segment(text);
  for (const { segment, isWordLike } of words) {
    const longer = lines.at(-1) + segment;
    if (isWordLike && context.measureText(longer).width > width) lines.push(segment);
    else lines[lines.length - 1] = longer;
  }
  return lines;
}

/** A long sentence is set smaller, so that every frame of an animation has one size. */
function paintCaption({ context, palette, width, height }: Blank, subject: Subject): void {
  // As on the page, the words point at the board: a tiling shows no number to find a place by.
  const words = piecesOf(...subject.sentence.value.parts)
    .map((piece) => (typeof piece === "string" ? piece : piece.near))
    .join("");
  const step = subject.steps?.player.moment.value.position;
  const text = step ? t("slides.caption", { step, words }) : words;
  for (let scale = 1; ; scale *= 0.9) {
    context.font = `400 ${CAPTION.pixels * scale}px ${palette.font}`;
    const lines = linesOf(context, text, width - 2.5 * CAPTION.margin);
    if ((lines.length + 0.5) * CAPTION.leading * scale > height) continue;
    Object.assign(context, { fillStyle: palette.ink, textAlign: "left" });
    for (const [index, line] of lines.entries())
      context.fillText(line, CAPTION.margin, (index + 1) * CAPTION.leading * scale);
    return;
  }
}

/** The board, the tree or both, unless something else is shown in their place. */
export function subjectOf(exhibit: Exhibit, name: Part): Subject {
  if (exhibit.subject?.value) return exhibit.subject.value;
  const board = name === "tree" ? { width: 0, height: SIDE } : boardExtent(exhibit);
  const tree = { ...board, width: { board: 0, tree: 1.75 * SIDE, both: SIDE }[name] };
  return {
    name,
    width: board.width + tree.width,
    height: board.height,
    sentence: exhibit.sentence,
    steps: exhibit.mode.value === "watch" ? exhibit.tree : undefined,
    paint(blank) {
      if (board.width > 0) paintBoard({ ...blank, ...board }, exhibit);
      if (tree.width === 0) return;
      shifted(blank, board.width, 0, () => paintSearchTree({ ...blank, ...tree }, exhibit));
    },
  };
}

export function slideOf(subject: Subject, hasCaption: boolean): Slide {
  const { width } = subject;
  const lines = width > 1.5 * SIDE ? CAPTION.lines / 2 : CAPTION.lines - 1;
  const caption = hasCaption ? (lines + 0.5) * CAPTION.leading : 0;
  const height = subject.height + caption;
  return {
    width,
    height,
    paint(context) {
      const blank = {
        context,
        palette: { ...palette.value, font: FONT },
        width,
        height: subject.height,
      };
      context.fillStyle = palette.value.paper;
      context.fillRect(0, 0, width, height);
      subject.paint(blank);
      if (!hasCaption) return;
      shifted(blank, 0, subject.height, () => paintCaption({ ...blank, height: caption }, subject));
    },
  };
}

/** The slide in pixels: `scale` times its size, but no side longer than `longest`. */
export function rasterOf(slide: Slide, scale: number, longest: number): CanvasRenderingContext2D {
  const ratio = Math.min(scale, longest / Math.max(slide.width, slide.height));
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.floor(slide.width * ratio),
    height: Math.floor(slide.height * ratio),
  });
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.scale(ratio, ratio);
  slide.paint(context);
  return context;
}
