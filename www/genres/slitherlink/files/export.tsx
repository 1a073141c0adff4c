// The `Export` dialog: links, every text format, a picture, printing, and the way to a booklet.

import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Exhibit } from "../../../classroom/exhibit";
import { ForClass } from "../../../classroom/lazy";
import { reasonOf } from "../../../engine/refusal";
import { needWords, say, t } from "../../../i18n";
import { type Message, message } from "../../../i18n/message";
import { copyText, download, fileStem } from "../../../platform/download";
import { fetched } from "../../../platform/notices";
import { hashFor } from "../../../platform/route";
import { Button, Field, Select, choicesOf } from "../../../ui/controls";
import { Dialog, closeDialog, openDialog } from "../../../ui/overlays";
import { writePuzzle } from "../../../wasm/gridtrace";
import { onPaper } from "../board/print";
import { marksOf } from "../present/address";
import { GENRE } from "../state/engine";
import type { GameSession } from "../state/game-session";
import { patchOf } from "../state/snapshot";
import type { SlitherlinkState } from "../state/state";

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
const SQUARE_ONLY: Format[] = ["puzzlink", "pzprv3", "text", "ascii"];

function write(
  { game, record, board }: GameSession,
  format: Format,
): { text: string; warnings: Message[] } {
  const { inTrial } = board.value;
  if (format === "link" || format === "progress") {
    const marks = format === "progress" && marksOf(game.settledPosition());
    const text = new URL(hashFor("slitherlink", game.route(), { marks }), location.href).href;
    return { text, warnings: marks && inTrial ? [message("export.without-trial")] : [] };
  }
  const { text, warnings } = writePuzzle(
    GENRE,
    game.position(false),
    format,
    record.value.title || undefined,
  );
  const hasMarks =
    text !==
    writePuzzle(GENRE, game.settledPosition(), format, record.value.title || undefined).text;
  return { text, warnings: hasMarks ? [...warnings, message("export.with-trial")] : warnings };
}

function writeOrRefuse(session: GameSession, format: Format): ReturnType<typeof write> {
  try {
    return write(session, format);
  } catch (error) {
    return { text: "", warnings: [reasonOf(error)] };
  }
}

/** The printout has the solution if it is known, so this waits for it. */
function print({ presenter, tools, session, verdicts }: SlitherlinkState): Promise<void> {
  closeDialog();
  return presenter.ask(
    message("activity.solving"),
    async (options) =>
      verdicts.solved.value ?? tools.run("solve", [GENRE, session.barePosition.value], options),
    (solved) => {
      verdicts.solved.learn(solved);
      window.print();
    },
  );
}

async function openBooklet(state: SlitherlinkState): Promise<void> {
  const [{ BookletDialog }] = await fetched("failed.part", () =>
    Promise.all([import("../booklet/dialog"), needWords("paper-page", "booklet")]),
  );
  openDialog(<BookletDialog state={state} />);
}

export function ExportDialog({
  state,
  exhibit,
}: {
  state: SlitherlinkState;
  exhibit: Exhibit;
}): VNode {
  const { session } = state;
  const [format, setFormat] = useState<Format>("link");
  const [outcome, setOutcome] = useState("");
  const box = useRef<HTMLTextAreaElement>(null);
  const { text, warnings } = writeOrRefuse(session, format);
  const { width, height, tiling } = patchOf(session.board.value);
  const formats = (Object.keys(FORMATS) as Format[]).filter(
    (each) => !tiling || !SQUARE_ONLY.includes(each),
  );
  const save = (content: Blob | null, ending: string): void => {
    const stem =
      fileStem(session.record.value.title) || `${tiling ?? "slitherlink"}-${width}x${height}`;
    if (content) download(content, `${stem}.${ending}`);
  };
  const choose = (chosen: Format): void => {
    setFormat(chosen);
    setOutcome("");
  };
  const copy = async (): Promise<void> => {
    box.current?.select();
    setOutcome(t((await copyText(text)) ? "export.copied" : "export.copy-by-hand"));
  };
  const savePicture = (): void =>
    onPaper({ board: session.game.snapshot(false, false) }).toBlob((png) => save(png, "png"));
  return (
    <Dialog title={t("export.title")}>
      <Field label={t("export.format")}>
        <Select
          label={t("export.format")}
          choices={choicesOf("export.as", formats)}
          chosen={format}
          onChange={choose}
        />
      </Field>
      <textarea ref={box} rows={5} readOnly aria-label={t("export.text")} value={text} />
      <p class="note" aria-live="polite">
        {outcome || say(...warnings) || (tiling && t("export.square-only"))}
      </p>
      <div class="row">
        <Button label={t("export.copy")} look="primary" onClick={copy} />
        <Button
          label={t("export.download")}
          onClick={() => save(new Blob([`${text}\n`]), FORMATS[format])}
        />
      </div>
      <hr />
      <div class="row">
        <Button label={t("export.png")} onClick={savePicture} />
        <Button label={t("export.print")} onClick={() => print(state)} />
        <Button label={t("export.booklet")} icon="book" onClick={() => openBooklet(state)} />
      </div>
      <ForClass {...exhibit} />
    </Dialog>
  );
}
