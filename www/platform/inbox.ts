// What has been pasted, dropped or imported, on its way to the view that it is for.

import { signal } from "@preact/signals";

/** Only several files come as a list. */
export type Received = string | File | File[];

/** `genre` is for content whose owner is known. */
export const inbox = signal<{ content: Received; genre?: string } | undefined>();

/** Pictures that get a hint as soon as they are opened. */
export const hintWanted = new WeakSet<File>();

export function askForHint(picture: File): void {
  hintWanted.add(picture);
  inbox.value = { content: picture };
}
