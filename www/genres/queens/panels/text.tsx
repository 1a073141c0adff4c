// A board as rows of text, which the command line reads too.

import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Exhibit } from "../../../classroom/exhibit";
import { ForClass } from "../../../classroom/lazy";
import { say, t } from "../../../i18n";
import { type Message, message } from "../../../i18n/message";
import { readText } from "../../../platform/decode";
import { linkToView } from "../../../platform/route";
import { Button, Field, FileButton, Problem } from "../../../ui/controls";
import { Dialog, closeDialog, dialog } from "../../../ui/overlays";
import { importText } from "../state/commands";
import type { QueensState } from "../state/state";
import { openReview } from "./review";

export function ImportDialog({ state }: { state: QueensState }): VNode {
  const [fault, setFault] = useState<Message>();
  const box = useRef<HTMLTextAreaElement>(null);
  const open = (text = box.current?.value ?? ""): void => {
    const link = linkToView(text);
    const own = dialog.value;
    const reason = link ? void (location.hash = link) : importText(state, text, openReview);
    if (reason) setFault(reason);
    // A list's review has taken this dialog's place.
    else if (dialog.value === own) closeDialog();
  };
  const take = async (file: File): Promise<void> => {
    const text = await readText(file);
    if (text === undefined) setFault(message("import.unreadable"));
    else open(text);
  };
  return (
    <Dialog title={t("import.title")}>
      <Field label={t("chess.rows")}>
        <textarea
          ref={box}
          rows={9}
          wrap="off"
          spellcheck={false}
          autofocus
          aria-invalid={!!fault}
        />
      </Field>
      <Problem text={fault ? say(fault) : ""} />
      <p class="note">{t("chess.import-note")}</p>
      <div class="row">
        <FileButton label={t("import.choose")} onFile={take} />
        <span class="gap" />
        <Button label={t("import.open")} look="primary" onClick={() => open()} />
      </div>
    </Dialog>
  );
}

export function ExportDialog({ state, exhibit }: { state: QueensState; exhibit: Exhibit }): VNode {
  return (
    <Dialog title={t("export.title")}>
      <Field label={t("chess.rows")}>
        <textarea
          rows={9}
          wrap="off"
          readOnly
          autofocus
          value={state.setup.value.rows}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </Field>
      <p class="note">{t("chess.export-note")}</p>
      <div class="row">
        <span class="gap" />
        <Button
          label={t("export.print")}
          onClick={() => {
            closeDialog();
            window.print();
          }}
        />
      </div>
      <ForClass {...exhibit} />
    </Dialog>
  );
}
