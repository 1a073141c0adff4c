// Pictures are told from text, and handed to the review, which is fetched only then.

import { needWords } from "../../../i18n";
import type { Message } from "../../../i18n/message";
import { fetched } from "../../../platform/notices";
import { openDialog } from "../../../ui/overlays";
import type { SlitherlinkState } from "../state/state";

/** A file with no name to tell by may still start as a PNG, JPEG, GIF, WebP or HEIC does. */
export async function isPicture(file: File): Promise<boolean> {
  if (/^image\/(?!svg)/.test(file.type)) return true;
  const start = await file
    .slice(0, 12)
    .arrayBuffer()
    .catch(() => undefined);
  const magic = /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(hei|mif|avif))/s;
  return magic.test(String.fromCharCode(...new Uint8Array(start ?? [])));
}

export async function reviewPicture(
  state: SlitherlinkState,
  file: File,
  onRefused: (reason: Message) => void,
): Promise<void> {
  const [{ ScanDialog }] = await fetched("failed.part", () =>
    Promise.all([import("../scan/dialog"), needWords("paper-page")]),
  );
  // The key starts the review afresh when one picture is pasted over another.
  openDialog(<ScanDialog key={{}} state={state} file={file} onRefused={onRefused} />);
}
