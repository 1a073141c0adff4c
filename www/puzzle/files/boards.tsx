// The boards to go to: a new one, the one before, an example, or a saved game.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../ui/controls";
import { Dialog, closeDialog, openDialog } from "../../ui/overlays";
import { openExample, openPrevious } from "../commands/opening";
import type { PartProps } from "../parts/page";
import { Backup } from "./backup";
import "./boards.css";
import { SavedList } from "./saved-list";

export function BoardsDialog({ state }: PartProps): VNode {
  const { genre, session, chooseNew } = state;
  const { BlankDialog, examples } = genre;
  const [saved, setSaved] = useState(() => session.games.all());
  const reread = (): void => setSaved(session.games.all());
  const thenClose = (command: () => void) => (): void => {
    closeDialog();
    command();
  };
  return (
    <Dialog title={t("open.title")}>
      <div class="tools board-starts">
        {chooseNew && (
          <Button label={t("open.generate")} icon="plus" look="tool" onClick={chooseNew} />
        )}
        {BlankDialog && (
          <Button
            label={t("open.blank")}
            icon="loop"
            look="tool"
            onClick={() => openDialog(<BlankDialog state={state} />)}
          />
        )}
        <Button
          label={t("open.previous")}
          icon="back"
          look="tool"
          enabled={!!session.previous()}
          onClick={thenClose(() => openPrevious(state))}
        />
      </div>
      {examples.length > 0 && <h3>{t("open.examples")}</h3>}
      <div class="examples">
        {examples.map((example) => (
          <Button
            key={example.name}
            label={t(`example.${example.name}`)}
            onClick={thenClose(() => openExample(state, example))}
          />
        ))}
      </div>
      <SavedList state={state} saved={saved} onChanged={reread} />
      <Backup
        genre={genre}
        onRestored={() => {
          session.catchUp();
          reread();
        }}
      />
    </Dialog>
  );
}
