// A blank board of any tiling and size.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { reasonOf } from "../../../engine/refusal";
import { say, t } from "../../../i18n";
import { open } from "../../../puzzle/commands/opening";
import type { PageState } from "../../../puzzle/parts/page";
import { begin } from "../../../puzzle/state/open-game";
import { Problem } from "../../../ui/controls";
import { Dialog, closeDialog } from "../../../ui/overlays";
import { blankSlitherlink } from "../../../wasm/gridtrace";
import { type Patch, PatchForm } from "../parts/patch-form";
import { patchOf } from "../state/snapshot";

export function BlankDialog({ state }: { state: PageState }): VNode {
  const [fault, setFault] = useState("");
  const start = ({ width, height, tiling }: Patch): void => {
    try {
      open(state, begin(state.genre, blankSlitherlink(width, height, tiling)));
    } catch (error) {
      return setFault(say(reasonOf(error)));
    }
    closeDialog();
    document.getElementById("board")?.focus();
  };
  return (
    <Dialog title={t("open.blank")}>
      <PatchForm
        initial={patchOf(state.session.board.value)}
        action={t("open.start")}
        onSubmit={start}
      />
      <Problem text={fault} />
    </Dialog>
  );
}
