// The pages that print in place of the app: the user's board, then the solver's if it has begun.

import { addPrintout, paperCanvas } from "../../../canvas/printout";
import { t } from "../../../i18n";
import type { Scene } from "../state/scene";
import type { QueensState } from "../state/state";
import { paintScene } from "./paint";

const SQUARE = 72;

export function layOutForPrint({ setup, player }: QueensState, shown: Scene): void {
  const { size } = setup.value;
  const onPaper = (scene: Scene): HTMLCanvasElement =>
    paperCanvas({ rows: size, cols: size }, SQUARE, (canvas) =>
      paintScene(canvas, { ...scene, phase: 1 }),
    );
  const heading = t("chess.print-title", { size });
  const pages = [{ heading, caption: t("rules.queens", { size }), board: onPaper(setup.value) }];
  if (shown.search) {
    const step = player.moment.value.position;
    const caption = t(shown.isSolved ? "chess.print-solution" : "chess.print-step", { step });
    pages.push({ heading, caption, board: onPaper(shown) });
  }
  addPrintout(pages);
}
