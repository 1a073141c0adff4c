// Banners about the app itself, rather than the board: storage, updates, failures.

import { signal } from "@preact/signals";
import { type Action, message } from "../i18n/message";

export interface Notice {
  key: string;
  actions: Action[];
}

export const notices = signal<Notice[]>([]);
const told = new Set<string>();

export function dismiss(key: string): void {
  notices.value = notices.peek().filter((notice) => notice.key !== key);
}

/** Shows the catalogue's text for `key`. */
export function notify(key: string, ...actions: Action[]): void {
  dismiss(key);
  notices.value = [...notices.peek(), { key, actions }];
}

export function notifyOnce(key: string): void {
  if (!told.has(key)) notify(key);
  told.add(key);
}

export const RELOAD: Action = { label: message("app.reload"), run: () => location.reload() };

/**
 * Waits for a part of the app that is fetched on demand. If it does not come, a notice says so,
 * and this goes on waiting for a try that works.
 */
export async function fetched<Part>(failure: string, load: () => Promise<Part>): Promise<Part> {
  for (;;) {
    try {
      const part = await load();
      dismiss(failure);
      return part;
    } catch {
      await new Promise<void>((run) =>
        notify(failure, { label: message("app.retry"), run }, RELOAD),
      );
    }
  }
}
