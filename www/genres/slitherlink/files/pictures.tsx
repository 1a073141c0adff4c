// Pictures are told from text, and handed to the review, which is fetched only then.

import { needWords } from "../../../i18n";
import { type Message, message } from "../../../i18n/message";
import { fetched } from "../../../platform/notices";
import { closeDialog, openDialog } from "../../../ui/overlays";
import type { SlitherlinkState } from "../state/state";

/** One more than the engine's limit, which it names itself. */
const MOST_BYTES_READ = (32 << 20) + 1;

/** A file with no name to tell by may still start as a PNG or a JPEG does. */
export async function isPicture(file: File): Promise<boolean> {
  if (/^image\/(?!svg)/.test(file.type)) return true;
  const start = await file
    .slice(0, 3)
    .arrayBuffer()
    .catch(() => undefined);
  return ["137,80,78", "255,216,255"].includes(String(start && new Uint8Array(start)));
}

export async function reviewPicture(
  state: SlitherlinkState,
  file: File,
  onRefused: (reason: Message) => void,
): Promise<void> {
  const [{ ScanDialog }] = await fetched("failed.part", () =>
    Promise.all([import("../scan/dialog"), needWords("paper-page")]),
  );
  const bytes = await file
    .slice(0, MOST_BYTES_READ)
    .arrayBuffer()
    .catch(() => undefined);
  if (!bytes) {
    closeDialog();
    return onRefused(message("import.unreadable"));
  }
  const props = { state, file: new Uint8Array(bytes), onRefused };
  // The key starts the review afresh when one picture is pasted over another.
  openDialog(<ScanDialog key={bytes} {...props} />);
}
