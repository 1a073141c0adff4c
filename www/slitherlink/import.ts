// A puzzle comes in through the `Import` box, a paste anywhere on the page, or a dropped file.

import { loadFormats } from "../engine/formats";
import { reasonOf } from "../engine/refusal";
import { say, t } from "../i18n";
import { button, field, problem } from "../ui/controls";
import { el, isForField, note, row, setText } from "../ui/dom";
import { openDialog } from "../ui/overlays";
import { decodeFile } from "./decode";
import { resumeOrBegin } from "./opening";
import type { Workspace } from "./workspace";

/** The engine's limit of 4 MiB, in the widest encoding that is read. It names the limit itself. */
const MOST_BYTES_READ = (8 << 20) + 8;
const LONGEST_TITLE = 120;

/** Gives the reason if the text is refused, and the board then stays as it was. */
async function importText({ desk, stage }: Workspace, text: string): Promise<string | undefined> {
  const { readPuzzle } = await loadFormats();
  try {
    const { position, format, title, warnings } = readPuzzle(text.slice(0, MOST_BYTES_READ));
    desk.open(resumeOrBegin(position, title?.slice(0, LONGEST_TITLE)));
    const opened = t("import.done", {
      width: desk.sheet.cols,
      height: desk.sheet.rows,
      format: say(format),
    });
    stage.status.say(
      [opened, ...warnings.map(say)].join(" "),
      warnings.length > 0 ? "guess" : "plain",
    );
    return undefined;
  } catch (error) {
    return say(reasonOf(error));
  }
}

async function importFile(workspace: Workspace, file: File): Promise<string | undefined> {
  const bytes = await file
    .slice(0, MOST_BYTES_READ)
    .arrayBuffer()
    .catch(() => undefined);
  const fault = bytes
    ? await importText(workspace, decodeFile(new Uint8Array(bytes)))
    : t("import.unreadable");
  return fault && t("import.file-refused", { name: file.name, reason: fault });
}

function showBox(workspace: Workspace): void {
  const fault = problem();
  const settle = (reason: string | undefined): void => {
    if (reason === undefined) return dialog.close();
    setText(fault, reason);
    text.ariaInvalid = "true";
  };
  const text = el("textarea", {
    rows: 7,
    spellcheck: "false",
    autofocus: true,
    autocapitalize: "off",
  });
  const picker = el("input", { type: "file", hidden: true });
  const submit = el("button", { class: "primary" }, t("import.open"));
  const form = el(
    "form",
    { class: "stack" },
    field(t("import.label"), text),
    fault,
    note(t("import.formats")),
    row(
      button(t("import.choose"), () => picker.click()),
      picker,
      el("span", { class: "gap" }),
      submit,
    ),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void importText(workspace, text.value).then(settle);
  });
  text.addEventListener("keydown", (event) => {
    // A grid needs Enter for its rows, but a link is whole on one line.
    const isLink = /^\s*https?:\S+$/.test(text.value);
    if (event.key !== "Enter" || !(isLink || event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    form.requestSubmit();
  });
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    if (file) void importFile(workspace, file).then(settle);
    picker.value = "";
  });
  const dialog = openDialog(t("import.title"), form);
  void loadFormats();
}

/** Calls back with the text or file of every paste or drop that is not meant for something else. */
function onHandOver(receive: (content: string | File) => void, signal: AbortSignal): void {
  const take = (event: Event, data: DataTransfer | null): void => {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    // Cells copied from a spreadsheet come with a picture of themselves, so there text goes first.
    const content = event.type === "paste" ? text || file : (file ?? text);
    if (!content || event.defaultPrevented || (content === text && isForField(event))) return;
    event.preventDefault();
    document.querySelector("dialog")?.close();
    receive(content);
  };
  addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
  addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
}

let forwarded: string | File | undefined;

/** In another view, a puzzle that is pasted or dropped leads to this one. */
export function forwardImports(lifetime: AbortSignal): void {
  onHandOver((content) => {
    forwarded = content;
    location.hash = "#/slitherlink";
  }, lifetime);
}

export function importCommand(workspace: Workspace): HTMLElement {
  const { status, lifetime } = workspace.stage;
  const receive = async (content: string | File): Promise<void> => {
    const reason = await (typeof content === "string"
      ? importText(workspace, content)
      : importFile(workspace, content));
    if (reason) status.say(t("import.refused", { reason }), "conflict");
  };
  onHandOver((content) => void receive(content), lifetime);
  if (forwarded) void receive(forwarded);
  forwarded = undefined;
  return button(t("import.title"), () => showBox(workspace));
}
