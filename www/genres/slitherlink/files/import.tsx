// A puzzle comes in through the `Import` box, a paste anywhere on the page, or a dropped file.

import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { say, t } from "../../../i18n";
import { type Action, type Message, message } from "../../../i18n/message";
import { MOST_BYTES_READ, readText } from "../../../platform/decode";
import { linkToView } from "../../../platform/route";
import { action } from "../../../player/sentence";
import { Field, FileButton, Problem } from "../../../ui/controls";
import { Dialog, closeDialog, openDialog } from "../../../ui/overlays";
import { type Imported, type Listed, readPuzzles } from "../../../wasm/gridtrace";
import { openImported } from "../commands/opening";
import { GENRE, boardAt } from "../state/engine";
import { patchOf } from "../state/snapshot";
import type { SlitherlinkState } from "../state/state";
import { type Pickable, Picker } from "./picker";
import { isPicture, reviewPicture } from "./pictures";

const LONGEST_TITLE = 120;

function open(state: SlitherlinkState, imported: Imported, ...actions: Action[]): void {
  const { position, format, title, warnings } = imported;
  const { width, height } = patchOf(boardAt(position));
  const words = [message("import.done", { width, height, format }), ...warnings];
  closeDialog();
  openImported(state, position, title?.slice(0, LONGEST_TITLE) ?? "", words, ...actions);
}

function pick(state: SlitherlinkState, listed: Pickable[], last?: number): void {
  const onPick = (imported: Imported, index: number): void =>
    open(
      state,
      imported,
      action("picker.again", () => pick(state, listed, index)),
    );
  openDialog(
    <Picker
      listed={listed}
      last={last}
      onPick={onPick}
      onPicture={(file) => importPicture(state, file)}
    />,
  );
}

const listPuzzles = (text: string): Listed[] => readPuzzles(GENRE, text.slice(0, MOST_BYTES_READ));

/** Gives the reason if the text is refused, and the board then stays as it was. */
async function importText(state: SlitherlinkState, text: string): Promise<Message | undefined> {
  const listed = listPuzzles(text);
  const [first] = listed;
  if (!first || listed.length > 1) pick(state, listed);
  else if ("refusal" in first) return first.refusal;
  else open(state, first);
  return undefined;
}

function refuse({ presenter }: SlitherlinkState, reason: Message): void {
  presenter.clear();
  presenter.say(message("import.refused", { reason }), "conflict");
}

const ofFile = ({ name }: File, reason: Message): Message =>
  message("import.file-refused", { name, reason });

function importPicture(state: SlitherlinkState, file: File): Promise<void> {
  return reviewPicture(state, file, (reason) => refuse(state, ofFile(file, reason)));
}

async function importFile(state: SlitherlinkState, file: File): Promise<Message | undefined> {
  const text = await readText(file);
  const reason = text === undefined ? message("import.unreadable") : await importText(state, text);
  return reason && ofFile(file, reason);
}

/** A puzzle with no name takes its file's, so that it can be told from those of the other files. */
async function listFile(file: File): Promise<Pickable[]> {
  if (await isPicture(file)) return [file];
  const text = await readText(file);
  const listed =
    text === undefined ? [{ refusal: message("import.unreadable") }] : listPuzzles(text);
  const stem = listed.length === 1 ? file.name.replace(/\.\w+$/, "") : null;
  return listed.map((entry) =>
    "refusal" in entry
      ? { refusal: ofFile(file, entry.refusal) }
      : { ...entry, title: entry.title ?? stem },
  );
}

export async function receive(
  state: SlitherlinkState,
  content: string | File | File[],
): Promise<void> {
  if (Array.isArray(content)) return pick(state, (await Promise.all(content.map(listFile))).flat());
  if (content instanceof File && (await isPicture(content))) return importPicture(state, content);
  const reason =
    typeof content === "string"
      ? await importText(state, content)
      : await importFile(state, content);
  if (reason) refuse(state, reason);
}

export function ImportDialog({ state }: { state: SlitherlinkState }): VNode {
  const [fault, setFault] = useState<Message>();
  const box = useRef<HTMLTextAreaElement>(null);
  // On a phone the keyboard would rise over the buttons, and a picture needs no typing.
  const isTouch = matchMedia("(pointer: coarse)").matches;
  const take = async (file: File): Promise<void> =>
    (await isPicture(file)) ? importPicture(state, file) : setFault(await importFile(state, file));
  const submit = (event: Event): void => {
    event.preventDefault();
    const text = box.current?.value ?? "";
    const link = linkToView(text);
    if (link) location.hash = link;
    else void importText(state, text).then(setFault);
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
            rows={isTouch ? 4 : 7}
            spellcheck={false}
            autofocus={!isTouch}
            autocapitalize="off"
            aria-invalid={!!fault}
            onKeyDown={pressKey}
          />
        </Field>
        <Problem text={fault ? say(fault) : ""} />
        <p class="note">{t("import.formats")}</p>
        <div class="row">
          <FileButton label={t("import.choose")} onFile={take} />
          {isTouch && <FileButton label={t("import.camera")} onFile={take} usesCamera />}
          <span class="gap" />
          <button class="primary">{t("import.open")}</button>
        </div>
      </form>
    </Dialog>
  );
}
