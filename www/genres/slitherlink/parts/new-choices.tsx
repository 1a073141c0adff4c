// New puzzle makes one at once. Its answer then leads to the choices for the next.

import type { VNode } from "preact";
import { t } from "../../../i18n";
import { fetched } from "../../../platform/notices";
import { Button } from "../../../ui/controls";
import { openDialog } from "../../../ui/overlays";
import type { SlitherlinkState } from "../state/state";

export async function choosePuzzle(state: SlitherlinkState): Promise<void> {
  const { NewPuzzleDialog } = await fetched("failed.part", () => import("./new-puzzle"));
  openDialog(<NewPuzzleDialog state={state} />);
}

export function NewChoices({ state }: { state: SlitherlinkState }): VNode | null {
  const said = state.presenter.sentence?.parts[0]?.key;
  return said === "new.ready" || said === "new.refused" ? (
    <Button label={t("new.options")} onClick={() => choosePuzzle(state)} />
  ) : null;
}
