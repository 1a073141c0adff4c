// A picture on its way to the board: it is read in a worker, then reviewed or framed by hand.

import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { isRefusal } from "../../engine/refusal";
import { t } from "../../i18n";
import { type Message, message } from "../../i18n/message";
import { hintWanted, inbox } from "../../platform/inbox";
import { decodePicture } from "../../platform/picture";
import { hint } from "../commands/hints";
import { openImported } from "../commands/opening";
import { chooseMode } from "../commands/watching";
import type { PageState } from "../parts/page";
import { Dialog, closeDialog } from "../../ui/overlays";
import type { Framing, Scanned } from "../../wasm/paper/gridtrace";
import { Corners } from "./corners";
import type { Proofing } from "../parts/proofing";
import { Review } from "./review";
import "./scan.css";

interface Props {
  state: PageState;
  proofing: Proofing;
  file: File;
  /** Hears why nothing could be read. The board stays as it was. */
  onRefused: (reason: Message) => void;
}

/** What one genre's view has read for another's, so that it is not read twice. */
const handedOver = new WeakMap<File, { photo?: ImageData; scanned: Scanned }>();

export function ScanDialog({ state, proofing, file, onRefused }: Props): VNode {
  const worker = useMemo(() => state.services.worker("paper"), [state]);
  const [photo, setPhoto] = useState(handedOver.get(file)?.photo);
  const [framing, setFraming] = useState<Framing>();
  const [scanned, setScanned] = useState(handedOver.get(file)?.scanned);
  const [isReframing, setReframing] = useState(false);

  // A picture takes much memory, which only ending the worker gives back.
  useEffect(() => () => worker.end(), [worker]);
  useEffect(() => {
    if (handedOver.delete(file)) return undefined;
    const stop = new AbortController();
    const show = (result: Scanned): void => {
      if ("refusal" in result) onRefused(result.refusal);
      if ("refusal" in result || result.found.genre === state.genre.name) return setScanned(result);
      handedOver.set(file, { photo, scanned: result });
      inbox.value = { content: file, genre: result.found.genre };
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
    if (found?.colours.length) state.session.annotate({ colours: found.colours });
    // A hint would take the place of a warning.
    if (hintWanted.has(file) && warnings.length === 0) void hint(state);
  };

  return (
    <Dialog title={t("scan.title")}>
      {!scanned || !photo ? (
        <label class="scan-wait">
          {t("scan.reading")}
          <progress />
        </label>
      ) : found && !isReframing ? (
        <Review
          state={state}
          proofing={proofing}
          found={found}
          onOpen={open}
          onReframe={() => setReframing(true)}
        />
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
