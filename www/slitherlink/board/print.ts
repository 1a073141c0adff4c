// The board on white paper: as a PNG file, and as pages to print.

import { readPalette } from "../../canvas/palette";
import { say, t } from "../../i18n";
import { Game } from "../../wasm/gridtrace";
import { nameOf } from "../state/examples";
import type { Scene } from "../state/scene";
import type { SlitherlinkState } from "../state/state";
import { paintScene } from "./paint/scene";

const CELL = 40;
const SCALE = 2;
/** Some phones refuse a canvas with longer sides. */
const LONGEST_SIDE = 4096;

export function onPaper(scene: Scene): HTMLCanvasElement {
  const { rows, cols } = scene.board;
  const size = Math.min(CELL, Math.floor(LONGEST_SIDE / SCALE / (Math.max(rows, cols) + 1)));
  const [width, height] = [(cols + 1) * size, (rows + 1) * size];
  const canvas = Object.assign(document.createElement("canvas"), {
    width: width * SCALE,
    height: height * SCALE,
  });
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

function page(heading: string, caption: string, scene: Scene): HTMLElement {
  const text = (tag: string, textContent: string): HTMLElement =>
    Object.assign(document.createElement(tag), { textContent });
  const section = document.createElement("section");
  section.append(text("h2", heading), text("p", caption), onPaper(scene));
  return section;
}

/**
 * Adds the pages that print in place of the app: the puzzle, then its solution if it has one. The
 * browser takes its picture as soon as this returns, so they are built without waiting for a render.
 */
export function layOutForPrint({ session, verdicts }: SlitherlinkState): void {
  const board = new Game(session.barePosition.value).snapshot(false, false);
  const [name, solved] = [say(nameOf(session.record.value)), verdicts.solved.value];
  const printout = Object.assign(document.createElement("div"), { className: "printout" });
  printout.append(page(name, t("rules.slitherlink"), { board }));
  const solver = solved?.solutions[0];
  if (solver) {
    const answer: Scene = { board, solver, spotlight: { kind: "solution" } };
    printout.append(page(t("print.solution", { name }), t(`verdict.${solved.verdict}`), answer));
  }
  document.body.append(printout);
  addEventListener("afterprint", () => printout.remove(), { once: true });
}
