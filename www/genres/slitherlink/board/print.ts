// The board on white paper: as a PNG file, and as pages to print.

import { addPrintout, paperCanvas } from "../../../canvas/printout";
import { say, t } from "../../../i18n";
import type { Scene } from "../scene/scene";
import { boardAt } from "../state/engine";
import { nameOf } from "../state/examples";
import { keyOn } from "../state/snapshot";
import type { SlitherlinkState } from "../state/state";
import { paintScene } from "./paint/scene";

const CELL = 40;

export function onPaper(scene: Scene): HTMLCanvasElement {
  return paperCanvas(scene.board, CELL, (canvas) => paintScene(canvas, scene));
}

/** The puzzle, then its solution if it has one. */
export function layOutForPrint({ session, verdicts }: SlitherlinkState): void {
  const board = boardAt(session.barePosition.value);
  const [name, solved] = [say(nameOf(session.record.value)), verdicts.solved.value];
  const pages = [
    { heading: name, caption: t(keyOn(board, "rules.slitherlink")), board: onPaper({ board }) },
  ];
  const solver = solved?.solutions[0];
  if (solver) {
    pages.push({
      heading: t("print.solution", { name }),
      caption: t(`verdict.${solved.verdict}`),
      board: onPaper({ board, solver, spotlight: { kind: "solution" } }),
    });
  }
  addPrintout(pages);
}
