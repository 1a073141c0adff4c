// The `Export` dialog: links, every text format, a picture, printing, and the way to a booklet.

import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Exhibit } from "../../classroom/exhibit";
import { ClassExports } from "../../classroom/exports";
import { reasonOf } from "../../engine/refusal";
import { say, t } from "../../i18n";
import { type Message, message } from "../../i18n/message";
import { copyText, download, fileStem } from "../../platform/download";
import { hashFor, oneOf } from "../../platform/route";
import { Button, Field, Select, choicesOf } from "../../ui/controls";
import { Dialog, closeDialog, openDialog } from "../../ui/overlays";
import { writePuzzle } from "../../wasm/gridtrace";
import { BookletDialog } from "../booklet/dialog";
import { solveClues } from "../commands/watching";
import type { PageState } from "../parts/page";
import { onPaper } from "../parts/print";
import { marksOf } from "../present/address";
import type { GameSession } from "../state/game-session";

/** The formats whose files do not end in `.txt`. */
const ENDINGS = ["json", "svg"];

function write(
  { genre, game, record, board }: GameSession,
  format: string,
): { text: string; warnings: Message[] } {
  const { inTrial } = board.value;
  if (format === "link" || format === "progress") {
    const marks = format === "progress" && marksOf(game.settledPosition());
    const text = new URL(hashFor(genre.name, game.route(), { marks }), location.href).href;
    return { text, warnings: marks && inTrial ? [message("export.without-trial")] : [] };
  }
  const written = (position: string): ReturnType<typeof write> =>
    writePuzzle(genre.name, position, format, record.value.title || undefined);
  const { text, warnings } = written(game.position(false));
  const hasMarks = text !== written(game.settledPosition()).text;
  return { text, warnings: hasMarks ? [...warnings, message("export.with-trial")] : warnings };
}

function writeOrRefuse(session: GameSession, format: string): ReturnType<typeof write> {
  try {
    return write(session, format);
  } catch (error) {
    return { text: "", warnings: [reasonOf(error)] };
  }
}

/** The printout has the solution if it is known, so this waits for it. */
async function print(state: PageState): Promise<void> {
  const { genre, presenter, verdicts } = state;
  closeDialog();
  if (!genre.graded) return window.print();
  return presenter.ask(
    message("activity.solving"),
    (options) => solveClues(state, options),
    (solved) => {
      verdicts.solved.learn(solved);
      window.print();
    },
  );
}

export function ExportDialog({ state, exhibit }: { state: PageState; exhibit: Exhibit }): VNode {
  const { genre, session, supply } = state;
  const [format, setFormat] = useState("link");
  const [outcome, setOutcome] = useState("");
  const box = useRef<HTMLTextAreaElement>(null);
  const { text, warnings } = writeOrRefuse(session, format);
  const { width, height, kind } = genre.shapeOf(session.board.value);
  const formats = ["link", "progress", ...genre.formats(session.board.value)];
  const save = (content: Blob | null, ending: string): void => {
    const stem = fileStem(session.record.value.title) || `${kind ?? genre.name}-${width}x${height}`;
    if (content) download(content, `${stem}.${ending}`);
  };
  const choose = (chosen: string): void => {
    setFormat(chosen);
    setOutcome("");
  };
  const copy = async (): Promise<void> => {
    box.current?.select();
    setOutcome(t((await copyText(text)) ? "export.copied" : "export.copy-by-hand"));
  };
  const savePicture = (): void =>
    onPaper(genre, { board: session.game.snapshot(false, false) }).toBlob((png) =>
      save(png, "png"),
    );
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
        {outcome || say(...warnings) || (session.board.value.patch && t("export.square-only"))}
      </p>
      <div class="row">
        <Button label={t("export.copy")} look="primary" onClick={copy} />
        <Button
          label={t("export.download")}
          onClick={() => save(new Blob([`${text}\n`]), oneOf(ENDINGS, format) ?? "txt")}
        />
      </div>
      <hr />
      <div class="row">
        <Button label={t("export.png")} onClick={savePicture} />
        <Button label={t("export.print")} onClick={() => print(state)} />
        {supply && (
          <Button
            label={t("export.booklet")}
            icon="book"
            onClick={() => openDialog(<BookletDialog state={state} graded={supply.graded} />)}
          />
        )}
      </div>
      <ClassExports {...exhibit} />
    </Dialog>
  );
}
