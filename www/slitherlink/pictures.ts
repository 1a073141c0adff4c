// The board on white paper: as a PNG file, and as pages to print.

import { readPalette } from "../board/palette";
import { t } from "../i18n";
import { el } from "../ui/dom";
import { Game, type Solved } from "../wasm/gridtrace";
import type { Desk } from "./desk";
import { type Scene, paintScene } from "./paint/scene";
import { sheetOf } from "./sheet";

const CELL = 40;
const SCALE = 2;
/** Some phones refuse a canvas with longer sides. */
const LONGEST_SIDE = 4096;

export function onPaper(scene: Scene): HTMLCanvasElement {
  const { rows, cols } = scene.sheet;
  const size = Math.min(CELL, Math.floor(LONGEST_SIDE / SCALE / (Math.max(rows, cols) + 1)));
  const [width, height] = [(cols + 1) * size, (rows + 1) * size];
  const canvas = el("canvas", { width: width * SCALE, height: height * SCALE });
  const context = canvas.getContext("2d");
  if (!context) return canvas;
  context.scale(SCALE, SCALE);
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  const palette = { ...readPalette("light"), paper: "white" };
  paintScene(
    { context, palette, x: size / 2, y: size / 2, size, rows, cols, width, height },
    scene,
  );
  return canvas;
}

/** Replaces the pages that print in place of the app: the puzzle, then its solution if it has one. */
export function layOutForPrint(desk: Desk, solved: Solved | undefined): void {
  const sheet = sheetOf(new Game(desk.game.barePosition()));
  const name = desk.record.title || t("view.slitherlink");
  const page = (heading: string, caption: string, scene: Scene): HTMLElement =>
    el("section", {}, el("h2", {}, heading), el("p", {}, caption), onPaper(scene));
  const solver = solved?.solutions[0];
  const answer =
    solver &&
    page(t("print.solution", { name }), t(`verdict.${solved.verdict}`), {
      sheet,
      solver,
      spotlight: { kind: "solution" },
    });
  document.querySelector(".printout")?.remove();
  document.body.append(
    el("div", { class: "printout" }, page(name, t("print.rules"), { sheet }), answer),
  );
}
