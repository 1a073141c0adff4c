// The boards to go to: a new one, the one before, an example, or a saved game.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../ui/controls";
import { Dialog, closeDialog, openDialog } from "../../ui/overlays";
import { openBlank, openExample, openPrevious } from "../commands/opening";
import { NewPuzzleDialog } from "../parts/new-puzzle";
import { SizeForm } from "../parts/sizes";
import { EXAMPLES } from "../state/examples";
import type { SlitherlinkState } from "../state/state";
import { Backup } from "./backup";
import { SavedList } from "./saved-list";

interface Props {
  state: SlitherlinkState;
}

function BlankDialog({ state }: Props): VNode {
  const { rows, cols } = state.session.board.value;
  const start = (width: number, height: number): void => {
    closeDialog();
    openBlank(state, width, height);
    document.getElementById("board")?.focus();
  };
  return (
    <Dialog title={t("open.blank")} isSmall>
      <SizeForm width={cols} height={rows} action={t("open.start")} onSubmit={start} />
    </Dialog>
  );
}

export function BoardsDialog({ state }: Props): VNode {
  const { session } = state;
  const [saved, setSaved] = useState(() => session.games.all());
  const reread = (): void => setSaved(session.games.all());
  const thenClose = (command: () => void) => (): void => {
    closeDialog();
    command();
  };
  return (
    <Dialog title={t("open.title")}>
      <div class="row">
        <Button
          label={t("open.generate")}
          icon="plus"
          onClick={() => openDialog(<NewPuzzleDialog state={state} />)}
        />
        <Button
          label={t("open.blank")}
          icon="loop"
          onClick={() => openDialog(<BlankDialog state={state} />)}
        />
        <Button
          label={t("open.previous")}
          icon="back"
          enabled={!!session.previous()}
          onClick={thenClose(() => openPrevious(state))}
        />
      </div>
      <h3>{t("open.examples")}</h3>
      <div class="row examples">
        {EXAMPLES.map((example) => (
          <Button
            key={example.name}
            label={t(`example.${example.name}`)}
            onClick={thenClose(() => openExample(state, example))}
          />
        ))}
      </div>
      <SavedList state={state} saved={saved} onDeleted={reread} />
      <Backup onRestored={reread} />
    </Dialog>
  );
}
