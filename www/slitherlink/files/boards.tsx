// The boards to go to: a new one, the one before, an example, or a saved game.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { reasonOf } from "../../engine/refusal";
import { say, t } from "../../i18n";
import { Button, Problem } from "../../ui/controls";
import { Dialog, closeDialog, openDialog } from "../../ui/overlays";
import { openBlank, openExample, openPrevious } from "../commands/opening";
import { NewPuzzleDialog } from "../parts/new-puzzle";
import { SizeForm } from "../parts/sizes";
import { EXAMPLES } from "../state/examples";
import { patchOf } from "../state/snapshot";
import type { SlitherlinkState } from "../state/state";
import { Tilings } from "../tilings/field";
import { needSavedTilings } from "../tilings/need";
import { Backup } from "./backup";
import { SavedList } from "./saved-list";

interface Props {
  state: SlitherlinkState;
}

function BlankDialog({ state }: Props): VNode {
  const [{ width, height, tiling }, setPatch] = useState(patchOf(state.session.board.value));
  const [fault, setFault] = useState("");
  const start = (across: number, down: number): void => {
    try {
      openBlank(state, across, down, tiling);
    } catch (error) {
      return setFault(say(reasonOf(error)));
    }
    closeDialog();
    document.getElementById("board")?.focus();
  };
  return (
    <Dialog title={t("open.blank")} isSmall>
      <SizeForm width={width} height={height} action={t("open.start")} onSubmit={start}>
        <Tilings
          chosen={tiling ?? "square"}
          onChange={({ name, ...size }) =>
            setPatch({ ...size, tiling: name === "square" ? undefined : name })
          }
        />
      </SizeForm>
      <Problem text={fault} />
    </Dialog>
  );
}

export function BoardsDialog({ state }: Props): VNode {
  const { session } = state;
  const [saved, setSaved] = useState(() => session.games.all());
  const reread = (): void =>
    void needSavedTilings(session.games).then(() => setSaved(session.games.all()));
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
