// A picture on its way to the board: it is read in a worker, then reviewed or framed by hand.

import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { isRefusal, refusal } from "../../../engine/refusal";
import { t } from "../../../i18n";
import { type Message, message } from "../../../i18n/message";
import { decodePicture } from "../../../platform/picture";
import { openImported } from "../../../puzzle/commands/opening";
import { chooseMode } from "../../../puzzle/commands/watching";
import type { ScanProps } from "../../../puzzle/parts/page";
import { Dialog, closeDialog } from "../../../ui/overlays";
import type { Framing, Scanned } from "../../../wasm/paper/gridtrace";
import { GENRE } from "../state/engine";
import { Corners } from "./corners";
import { Review } from "./review";
import "./scan.css";

export function ScanDialog({ state, file, onRefused }: ScanProps): VNode {
  const worker = useMemo(() => state.services.worker("paper"), [state]);
  const [photo, setPhoto] = useState<ImageData>();
  const [framing, setFraming] = useState<Framing>();
  const [scanned, setScanned] = useState<Scanned>();
  const [isReframing, setReframing] = useState(false);

  // A picture takes much memory, which only ending the worker gives back.
  useEffect(() => () => worker.end(), [worker]);
  useEffect(() => {
    const stop = new AbortController();
    const show = (result: Scanned): void => {
      if ("refusal" in result) onRefused(result.refusal);
      else if (result.found.genre !== GENRE) throw refusal(message("picture.not-for-here"));
      setScanned(result);
    };
    const fail = (error: unknown): void => {
      if (!stop.signal.aborted) closeDialog();
      if (!isRefusal(error)) throw error;
      onRefused(error.cause);
    };
    const work = photo
      ? worker.run("scanPicture", [photo.data, photo.width, framing], stop).then(show)
      : decodePicture(file, worker, stop).then(setPhoto);
    work.catch(fail);
    return () => stop.abort();
  }, [worker, file, photo, framing]);

  const readFramed = (given: Framing): void => {
    setScanned(undefined);
    setReframing(false);
    setFraming(given);
  };
  const found = scanned && "found" in scanned ? scanned.found : undefined;
  const open = (position: string, warnings: Message[]): void => {
    const { width = 0, height = 0 } = found?.framing ?? {};
    const opened = message("import.done", { width, height, format: message("format.picture") });
    closeDialog();
    // Whoever photographs a puzzle is playing it, and may want a hint next.
    if (state.mode.value === "watch") chooseMode(state, "play");
    openImported(state, position, "", [opened, ...warnings]);
  };

  return (
    <Dialog title={t("scan.title")}>
      {!scanned || !photo ? (
        <label class="scan-wait">
          {t("scan.reading")}
          <progress />
        </label>
      ) : found && !isReframing ? (
        <Review state={state} found={found} onOpen={open} onReframe={() => setReframing(true)} />
      ) : (
        <Corners
          photo={photo}
          framing={found?.framing ?? framing}
          refusal={"refusal" in scanned ? scanned.refusal : undefined}
          onFramed={readFramed}
        />
      )}
    </Dialog>
  );
}
