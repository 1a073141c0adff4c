// A puzzle comes in through the `Import` box, a paste anywhere on the page, or a dropped file.

import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { reasonOf } from "../../engine/refusal";
import { say, t } from "../../i18n";
import { type Message, message } from "../../i18n/message";
import { linkToView } from "../../platform/route";
import { Field, FileButton, Problem } from "../../ui/controls";
import { Dialog, closeDialog } from "../../ui/overlays";
import { Game } from "../../wasm/gridtrace";
import { readPuzzle } from "../../wasm/tools/gridtrace";
import { openImported } from "../commands/opening";
import type { SlitherlinkState } from "../state/state";
import { decodeFile } from "./decode";
import { importPicture, isPicture } from "./pictures";

/** The engine's limit of 4 MiB, in the widest encoding that is read. It names the limit itself. */
const MOST_BYTES_READ = (8 << 20) + 8;
const LONGEST_TITLE = 120;

/** Gives the reason if the text is refused, and the board then stays as it was. */
function importText(state: SlitherlinkState, text: string): Message | undefined {
  try {
    const { position, format, title, warnings } = readPuzzle(text.slice(0, MOST_BYTES_READ));
    const { cols: width, rows: height } = new Game(position).snapshot(false, false);
    const opened = message("import.done", { width, height, format });
    openImported(state, position, title?.slice(0, LONGEST_TITLE) ?? "", [opened, ...warnings]);
    return undefined;
  } catch (error) {
    return reasonOf(error);
  }
}

async function importFile(state: SlitherlinkState, file: File): Promise<Message | undefined> {
  const bytes = await file
    .slice(0, MOST_BYTES_READ)
    .arrayBuffer()
    .catch(() => undefined);
  const reason = bytes
    ? importText(state, decodeFile(new Uint8Array(bytes)))
    : message("import.unreadable");
  return reason && message("import.file-refused", { name: file.name, reason });
}

export async function receive(state: SlitherlinkState, content: string | File): Promise<void> {
  if (content instanceof File && (await isPicture(content))) return importPicture(state, content);
  const reason =
    typeof content === "string" ? importText(state, content) : await importFile(state, content);
  if (!reason) return;
  state.presenter.clear();
  state.presenter.say(message("import.refused", { reason }), "conflict");
}

export function ImportDialog({ state }: { state: SlitherlinkState }): VNode {
  const [fault, setFault] = useState<Message>();
  const box = useRef<HTMLTextAreaElement>(null);
  const settle = (reason: Message | undefined): void => (reason ? setFault(reason) : closeDialog());
  const take = async (file: File): Promise<void> =>
    (await isPicture(file)) ? importPicture(state, file) : settle(await importFile(state, file));
  const submit = (event: Event): void => {
    event.preventDefault();
    const text = box.current?.value ?? "";
    const link = linkToView(text);
    if (link) location.hash = link;
    else settle(importText(state, text));
  };
  const pressKey = (event: KeyboardEvent): void => {
    // A grid needs Enter for its rows, but a link is whole on one line.
    const isLink = /^\s*https?:\S+$/.test(box.current?.value ?? "");
    if (event.key === "Enter" && (isLink || event.ctrlKey || event.metaKey)) submit(event);
  };
  return (
    <Dialog title={t("import.title")}>
      <form class="stack" onSubmit={submit}>
        <Field label={t("import.label")}>
          <textarea
            ref={box}
            rows={7}
            spellcheck={false}
            autofocus
            autocapitalize="off"
            aria-invalid={!!fault}
            onKeyDown={pressKey}
          />
        </Field>
        <Problem text={fault ? say(fault) : ""} />
        <p class="note">{t("import.formats")}</p>
        <div class="row">
          <FileButton label={t("import.choose")} onFile={take} />
          {matchMedia("(pointer: coarse)").matches && (
            <FileButton label={t("import.camera")} onFile={take} usesCamera />
          )}
          <span class="gap" />
          <button class="primary">{t("import.open")}</button>
        </div>
      </form>
    </Dialog>
  );
}
