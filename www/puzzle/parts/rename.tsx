// Asking for the puzzle's name.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Field } from "../../ui/controls";
import { Dialog, closeDialog } from "../../ui/overlays";
import { rename } from "../commands/moves";
import type { PartProps } from "./page";

export function RenameDialog({ state }: PartProps): VNode {
  const [title, setTitle] = useState(state.session.record.value.title);
  const save = (event: Event): void => {
    event.preventDefault();
    closeDialog();
    rename(state, title.trim());
  };
  return (
    <Dialog title={t("edit.rename.title")} isSmall>
      <form class="stack" onSubmit={save}>
        <Field label={t("edit.name")}>
          <input
            type="text"
            autofocus
            value={title}
            onInput={(event) => setTitle(event.currentTarget.value)}
          />
        </Field>
        <p class="note">{t("edit.kept")}</p>
        <button class="primary">{t("edit.save")}</button>
      </form>
    </Dialog>
  );
}
