// The controls of Create.

import type { VNode } from "preact";
import { t } from "../../../i18n";
import { check } from "../../../puzzle/commands/hints";
import type { PartProps } from "../../../puzzle/parts/page";
import { Tools } from "../../../puzzle/parts/tools";
import { Button } from "../../../ui/controls";
import { positionOf, putBoard } from "../state/commands";

export function CreateControls({ state }: PartProps): VNode {
  const { rows, marked } = state.session.board.value;
  return (
    <>
      <Tools state={state} />
      <div class="tools">
        <Button label={t("check.ask")} icon="check" look="tool" onClick={() => check(state)} />
        <Button
          label={t("play.clear")}
          icon="close"
          look="tool"
          enabled={marked || !state.genre.isBlank(state.session.route.value)}
          onClick={() => putBoard(state, positionOf(state, String(rows)))}
        />
      </div>
    </>
  );
}
