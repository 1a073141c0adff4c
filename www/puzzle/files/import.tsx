// A puzzle comes in through the `Import` box, a paste anywhere on the page, or a dropped file.

import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { say, t } from "../../i18n";
import { type Action, type Message, message } from "../../i18n/message";
import { MOST_BYTES_READ, readText } from "../../platform/decode";
import { type Received, inbox } from "../../platform/inbox";
import { isPicture } from "../../platform/picture";
import { hashOfLink } from "../../platform/route";
import { action, sentence } from "../../player/sentence";
import { Field, FileButton, Problem } from "../../ui/controls";
import { Dialog, closeDialog, openDialog } from "../../ui/overlays";
import { type Imported, type Listed, genreOf, readPuzzles } from "../../wasm/gridtrace";
import { openImported } from "../commands/opening";
import type { PageState, PartProps } from "../parts/page";
import { ScanDialog } from "../scan/dialog";
import type { Genre } from "../state/genre";
import { boardAt } from "../state/snapshot";
import { type Pickable, Picker } from "./picker";

const LONGEST_TITLE = 120;

function open(state: PageState, imported: Imported, ...actions: Action[]): void {
  const { position, format, title, warnings } = imported;
  const { width, height } = state.genre.shapeOf(boardAt(state.genre, position));
  const words = [message("import.done", { width, height, format }), ...warnings];
  closeDialog();
  openImported(state, position, title?.slice(0, LONGEST_TITLE) ?? "", words, ...actions);
  const fault = state.genre.faultOfAnswer?.(position);
  if (fault)
    state.presenter.show({ sentence: sentence([fault, ...warnings], "conflict", ...actions) });
}

function pick(state: PageState, listed: Pickable[], last?: number): void {
  const onPick = (imported: Imported, index: number): void =>
    open(
      state,
      imported,
      action("picker.again", () => pick(state, listed, index)),
    );
  openDialog(<Picker genre={state.genre} listed={listed} last={last} onPick={onPick} />);
}

const listPuzzles = ({ name }: Genre, text: string): Listed[] =>
  readPuzzles(name, text.slice(0, MOST_BYTES_READ));

/** Gives the reason if the text is refused, and the board then stays as it was. */
function importText(state: PageState, text: string): Message | undefined {
  if (state.genre.importText) return state.genre.importText(state, text);
  const listed = listPuzzles(state.genre, text);
  const [first] = listed;
  if (!first || listed.length > 1) pick(state, listed);
  else if ("refusal" in first) return first.refusal;
  else open(state, first);
  return undefined;
}

const ofFile = ({ name }: File, reason: Message): Message =>
  message("import.file-refused", { name, reason });

async function importFile(
  state: PageState,
  file: File,
  take = importText,
): Promise<Message | undefined> {
  const text = await readText(file);
  const reason = text === undefined ? message("import.unreadable") : take(state, text);
  return reason && ofFile(file, reason);
}

/** A puzzle with no name takes its file's, so that it can be told from those of the other files. */
async function listFile(genre: Genre, file: File): Promise<Pickable[]> {
  if (await isPicture(file)) return [file];
  const text = await readText(file);
  const listed =
    text === undefined ? [{ refusal: message("import.unreadable") }] : listPuzzles(genre, text);
  const stem = listed.length === 1 ? file.name.replace(/\.\w+$/, "") : null;
  return listed.map((entry) =>
    "refusal" in entry
      ? { refusal: ofFile(file, entry.refusal) }
      : { ...entry, title: entry.title ?? stem },
  );
}

export async function receive(state: PageState, content: Received): Promise<void> {
  const { genre, presenter } = state;
  const refuse = (reason?: Message): void =>
    reason && presenter.say(message("import.refused", { reason }), "conflict");
  if (typeof content === "string") return refuse(importText(state, content));
  if (Array.isArray(content))
    return pick(state, (await Promise.all(content.map((file) => listFile(genre, file)))).flat());
  if (!genre.proofing || !(await isPicture(content)))
    return refuse(await importFile(state, content));
  const onRefused = (reason: Message): void => refuse(ofFile(content, reason));
  // The key starts the review afresh when one picture is pasted over another.
  openDialog(
    <ScanDialog
      key={{}}
      state={state}
      proofing={genre.proofing}
      file={content}
      onRefused={onRefused}
    />,
  );
}

/** A link, or what is plainly another genre's, goes where it would if it were pasted. */
function importOrPassOn(state: PageState, text: string): Message | undefined {
  const [{ name, graded }, owner] = [state.genre, genreOf(text)];
  const isOwn = hashOfLink(text) ? graded && owner === name : (owner ?? name) === name;
  if (isOwn) return importText(state, text);
  inbox.value = { content: text };
  return undefined;
}

export function ImportDialog({ state }: PartProps): VNode {
  const [fault, setFault] = useState<Message>();
  const box = useRef<HTMLTextAreaElement>(null);
  // On a phone the keyboard would rise over the buttons, and a picture needs no typing.
  const isTouch = matchMedia("(pointer: coarse)").matches;
  const take = async (file: File): Promise<void> =>
    (await isPicture(file))
      ? void (inbox.value = { content: file })
      : setFault(await importFile(state, file, importOrPassOn));
  const submit = (event: Event): void => {
    event.preventDefault();
    setFault(importOrPassOn(state, box.current?.value ?? ""));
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
          {isTouch && state.genre.proofing && (
            <FileButton label={t("import.camera")} onFile={take} usesCamera />
          )}
          <span class="gap" />
          <button class="primary">{t("import.open")}</button>
        </div>
      </form>
    </Dialog>
  );
}
