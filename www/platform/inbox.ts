// What has been pasted, dropped or imported, on its way to the view that it is for.

import { signal } from "@preact/signals";

/** Only several files come as a list. */
export type Received = string | File | File[];

export const inbox = signal<{ content: Received } | undefined>();
