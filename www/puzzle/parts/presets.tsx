// A few sizes and grades, each one press from a new puzzle.

import type { VNode } from "preact";
import { t } from "../../i18n";
import { closeDialog } from "../../ui/overlays";
import { newPuzzle } from "../commands/opening";
import type { Order } from "../state/genre";
import type { PageState, PartProps } from "./page";
import "./presets.css";
import { sizeInWords } from "./sizes";

/** New puzzle then goes on making the same. */
export function orderPuzzle(state: PageState, order: Order): void {
  state.genre.graded?.remember(state.services.settings, order);
  closeDialog();
  void newPuzzle(state);
}

export function Presets({ state }: PartProps): VNode {
  return (
    <>
      <div class="presets" role="group" aria-label={t("new.presets")}>
        {state.genre.graded?.presets.map((order, at) => (
          <button key={at} type="button" onClick={() => orderPuzzle(state, order)}>
            <b>{sizeInWords(state.genre, order)}</b> <small>{t(`grade.${order.grade}`)}</small>
          </button>
        ))}
      </div>
      <h3>{t("new.own")}</h3>
    </>
  );
}
