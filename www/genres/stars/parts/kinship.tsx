// How this is N-Queens with one rule changed: what a piece on the same cell rules out in each.

import type { VNode } from "preact";
import { centred } from "../../../canvas/camera";
import { Canvas } from "../../../canvas/canvas";
import { chequers, dots, queen, squares } from "../../../canvas/cells";
import { type PaintContext, draw } from "../../../canvas/pens";
import { MARK } from "../../../canvas/slots";
import { t } from "../../../i18n";
import { hashFor } from "../../../platform/route";
import { watch } from "../../../puzzle/commands/watching";
import type { PartProps } from "../../../puzzle/parts/page";
import { sceneOf } from "../../../puzzle/present/scene";
import { boardAt } from "../../../puzzle/state/snapshot";
import { Button } from "../../../ui/controls";
import type { Place } from "../../../wasm/gridtrace";
import { paintScene } from "../board/paint";
import { lookOf, rimOf } from "../board/regions";
import { cellsOf, markIn, regionAt } from "../state/board";

export function Kinship({ state }: PartProps): VNode {
  const [scene, board] = [sceneOf(state), boardAt(state.genre, state.session.barePosition.value)];
  const [bare, cells, middle] = [
    { board, colours: scene.colours },
    cellsOf(board),
    board.rows >> 1,
  ];
  const piece = cells.findLast((_, slot) => markIn(scene, slot) === MARK.star);
  const from: Place = piece ?? ["cell", middle, middle];
  const ruledOut = (rule: (down: number, across: number, cell: Place) => boolean): Place[] =>
    cells.filter((cell) => {
      const [down, across] = [cell[1] - from[1], (cell[2] ?? 0) - (from[2] ?? 0)];
      return (down || across) && rule(Math.abs(down), Math.abs(across), cell);
    });
  const inLine = ruledOut((down, across) => !down || !across);
  const figure = (
    name: string,
    own: Place[],
    ground: (canvas: PaintContext) => PaintContext,
  ): VNode => (
    <figure>
      <Canvas
        aria-hidden="true"
        paint={(blank) => {
          const canvas = ground({ ...blank, ...centred(board, blank, 0.3) });
          const { ink, error, paper } = canvas.palette;
          dots(canvas, inLine, 0.1, { colour: ink });
          squares(canvas, own, { colour: paper }, 0.2);
          squares(canvas, own, { colour: error }, 0.27);
          queen(canvas, from, { colour: ink });
        }}
      />
      <figcaption>{t(`kinship.${name}`)}</figcaption>
    </figure>
  );
  const isNear = (down: number, across: number, cell: Place): boolean =>
    down * across === 1 || (down * across > 0 && regionAt(board, cell) === regionAt(board, from));
  return (
    <div class="kinship">
      {figure(
        "queens",
        ruledOut((down, across) => down === across),
        (canvas) => {
          chequers(canvas);
          draw(canvas, rimOf(canvas), { colour: canvas.palette.soft, width: 1 });
          return canvas;
        },
      )}
      {figure("regions", ruledOut(isNear), (canvas) => {
        paintScene(canvas, bare);
        return { ...canvas, palette: lookOf(bare, canvas.palette).palette };
      })}
      <p class="note">{t("kinship.about", { stars: board.quota })}</p>
      <p class="row">
        <Button
          label={t("kinship.here")}
          onClick={() => watch(state, { strategy: "textbook" }, 1)}
        />
        <a href={hashFor("queens", String(board.rows), { step: 1 })}>
          {t("kinship.there", { size: board.rows })}
        </a>
      </p>
    </div>
  );
}
