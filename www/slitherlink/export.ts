// The `Export` dialog: links, every text format, a picture, and printing.

import { hashFor } from "../app/route";
import { type Formats, loadFormats } from "../engine/formats";
import { say, t } from "../i18n";
import { button, field } from "../ui/controls";
import { el, note, row, setText } from "../ui/dom";
import { openDialog } from "../ui/overlays";
import type { Solved } from "../wasm/gridtrace";
import type { Desk } from "./desk";
import { layOutForPrint, onPaper } from "./pictures";
import { sheetOf } from "./sheet";
import { type Workspace, ask } from "./workspace";

/** Each format, with the ending of its file's name. */
const FORMATS = {
  link: "txt",
  progress: "txt",
  puzzlink: "txt",
  pzprv3: "txt",
  loopy: "txt",
  text: "txt",
  ascii: "txt",
  json: "json",
  svg: "svg",
};
type Format = keyof typeof FORMATS;

/** Gives the text, and what it leaves out. */
function write({ writePuzzle }: Formats, { game, record }: Desk, format: Format): [string, string] {
  const [route, position] = [game.route(), game.position(false)];
  if (format === "link" || format === "progress") {
    const marks = format === "progress" && position.slice(route.length + 1);
    return [new URL(hashFor("slitherlink", route, { marks }), location.href).href, ""];
  }
  const [text, warnings] = writePuzzle(position, format, record.title || undefined);
  return [text, warnings.map(say).join(" ")];
}

function download({ sheet }: Desk, content: Blob | null, ending: string): void {
  if (!content) return;
  const href = URL.createObjectURL(content);
  el("a", { href, download: `slitherlink-${sheet.cols}x${sheet.rows}.${ending}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function print(workspace: Workspace): Promise<void> {
  const { desk, verdicts } = workspace;
  verdicts.solved ??= await ask<Solved>(workspace, t("activity.solving"), [
    "solve",
    desk.game.barePosition(),
  ]);
  layOutForPrint(desk, verdicts.solved);
  window.print();
}

async function showDialog(workspace: Workspace): Promise<void> {
  const formats = await loadFormats();
  const { desk } = workspace;
  const options = Object.keys(FORMATS).map((value) =>
    el("option", { value }, t(`export.as.${value}`)),
  );
  const choice = el("select", { autofocus: true }, ...options);
  const text = el("textarea", {
    rows: 7,
    readonly: true,
    wrap: "soft",
    "aria-label": t("export.text"),
  });
  const remark = note();
  remark.ariaLive = "polite";
  const format = (): Format => choice.value as Format;
  const refresh = (): void => {
    const [written, dropped] = write(formats, desk, format());
    text.value = written;
    setText(remark, dropped);
  };
  const copy = async (): Promise<void> => {
    text.select();
    try {
      await navigator.clipboard.writeText(text.value);
      setText(remark, t("export.copied"));
    } catch {
      setText(remark, t("export.copy-by-hand"));
    }
  };
  const savePicture = (): void =>
    onPaper({ sheet: sheetOf(desk.game) }).toBlob((png) => download(desk, png, "png"));
  choice.addEventListener("change", refresh);
  refresh();
  const dialog = openDialog(
    t("export.title"),
    field(t("export.format"), choice),
    text,
    remark,
    row(
      button(t("export.copy"), copy, { look: "primary" }),
      button(t("export.download"), () =>
        download(desk, new Blob([`${text.value}\n`]), FORMATS[format()]),
      ),
      el("span", { class: "gap" }),
      button(t("export.png"), savePicture),
      button(t("export.print"), () => {
        dialog.close();
        return print(workspace);
      }),
    ),
  );
}

export function exportCommand(workspace: Workspace): HTMLElement {
  const { desk, verdicts, stage } = workspace;
  addEventListener("beforeprint", () => layOutForPrint(desk, verdicts.solved), {
    signal: stage.lifetime,
  });
  return button(t("export.title"), () => showDialog(workspace));
}
