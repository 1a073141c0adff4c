// A blank board of any tiling and size.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { reasonOf } from "../../../engine/refusal";
import { say, t } from "../../../i18n";
import { open } from "../../../puzzle/commands/opening";
import type { PartProps } from "../../../puzzle/parts/page";
import type { Shape } from "../../../puzzle/state/genre";
import { begin } from "../../../puzzle/state/open-game";
import { Problem } from "../../../ui/controls";
import { Dialog, closeDialog } from "../../../ui/overlays";
import { blankSlitherlink } from "../../../wasm/gridtrace";
import { PatchForm } from "../parts/patch-form";
import { shapeOf } from "../state/snapshot";

export function BlankDialog({ state }: PartProps): VNode {
  const [fault, setFault] = useState("");
  const start = ({ width, height, kind }: Shape): void => {
    try {
      open(state, begin(state.genre, blankSlitherlink(width, height, kind)));
    } catch (error) {
      return setFault(say(reasonOf(error)));
    }
    closeDialog();
    document.getElementById("board")?.focus();
  };
  return (
    <Dialog title={t("open.blank")}>
      <PatchForm
        initial={shapeOf(state.session.board.value)}
        action={t("open.start")}
        onSubmit={start}
      />
      <Problem text={fault} />
    </Dialog>
  );
}
