// A board as rows of text, which the command line reads too.

import { reasonOf } from "../engine/refusal";
import { say, t } from "../i18n";
import { button, field, problem } from "../ui/controls";
import { el, isForField, note, row, setText } from "../ui/dom";
import { openDialog } from "../ui/overlays";
import { readQueens } from "../wasm/gridtrace";
import type { Workspace } from "./desk";

/** Gives the reason if the text is refused, and the board then stays as it was. */
function importText({ desk }: Workspace, text: string): string | undefined {
  try {
    desk.commit(readQueens(text));
    return undefined;
  } catch (error) {
    return say(reasonOf(error));
  }
}

function textBox(): HTMLTextAreaElement {
  return el("textarea", { rows: 9, wrap: "off", spellcheck: "false", autofocus: true });
}

export function showImport(workspace: Workspace): void {
  const [box, fault] = [textBox(), problem()];
  const open = (): void => {
    const reason = importText(workspace, box.value);
    if (reason === undefined) return dialog.close();
    setText(fault, reason);
    box.ariaInvalid = "true";
  };
  const buttons = row(
    el("span", { class: "gap" }),
    button(t("import.open"), open, { look: "primary" }),
  );
  const dialog = openDialog(t("import.title"), field(t("chess.rows"), box), fault, buttons);
}

export function showExport({ desk }: Workspace): void {
  const box = Object.assign(textBox(), { value: desk.setup.rows, readOnly: true });
  openDialog(t("export.title"), field(t("chess.rows"), box), note(t("chess.export-note")));
  box.select();
}

export function listenForPaste(workspace: Workspace): void {
  const { status, lifetime: signal } = workspace.stage;
  const paste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text/plain");
    // Digits, but for one number N, belong to some other puzzle.
    if (!text || isForField(event) || (/\d/.test(text) && !/^\s*\d+\s*$/.test(text))) return;
    event.preventDefault();
    const reason = importText(workspace, text);
    if (reason) status.say(t("import.refused", { reason }), "conflict");
  };
  addEventListener("paste", paste, { signal });
}
