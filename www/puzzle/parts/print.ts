// The board on white paper: as a PNG file, and as pages to print.

import { type PrintedPage, addPrintout, paperCanvas } from "../../canvas/printout";
import { say, t } from "../../i18n";
import { nameOf } from "../state/names";
import type { Scene } from "../state/scene";
import { boardAt } from "../state/snapshot";
import type { GenrePage, PageState } from "./page";

export function onPaper(genre: GenrePage, scene: Scene): HTMLCanvasElement {
  return paperCanvas(scene.board, genre.paperCell, (canvas) => genre.paint(canvas, scene));
}

/** The puzzle, then its solution. A genre with no one solution prints the board and the run as they are. */
export function layOutForPrint(
  { genre, session, solver, verdicts }: PageState,
  shown: Scene,
): void {
  const board = genre.graded ? boardAt(genre, session.barePosition.value) : session.board.value;
  const [name, solved] = [say(nameOf(genre, session.record.value)), verdicts.solved.value];
  const pages: PrintedPage[] = [];
  const add = (heading: string, caption: string, scene: Scene): number =>
    pages.push({ heading, caption, board: onPaper(genre, scene) });
  add(name, say(genre.rules(board)), { board });
  if (solved?.solutions[0]) {
    const scene: Scene = { board, solver: solved.solutions[0], spotlight: { kind: "solution" } };
    add(t("print.solution", { name }), t(`verdict.${solved.verdict}`), scene);
  } else if (!genre.graded && shown.solver) {
    const key = shown.spotlight?.kind === "solution" ? "print.found" : "print.step";
    add(name, t(key, { step: solver.player.moment.value.position }), shown);
  }
  addPrintout(pages);
}
