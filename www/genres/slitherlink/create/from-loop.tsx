// A puzzle of a chosen grade, whose only solution is the setter's loop.

import type { VNode } from "preact";
import { t } from "../../../i18n";
import type { PartProps } from "../../../puzzle/parts/page";
import { Button } from "../../../ui/controls";
import { Dialog, closeDialog } from "../../../ui/overlays";
import { GradeChoice } from "../parts/new-puzzle";
import { makeFromLoop } from "./commands";

export function FromLoopDialog({ state }: PartProps): VNode {
  const make = (): Promise<void> => {
    closeDialog();
    return makeFromLoop(state);
  };
  return (
    <Dialog title={t("workbench.from-loop.title")} isSmall>
      <p class="note">{t("workbench.from-loop.about")}</p>
      <GradeChoice isSquare={!state.session.board.value.patch} />
      <Button label={t("new.generate")} look="primary" onClick={make} />
    </Dialog>
  );
}
