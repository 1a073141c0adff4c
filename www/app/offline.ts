// Installs the service worker, and offers an update once one is ready.

import { message } from "../i18n/message";
import { notify } from "../platform/notices";

/** Storing every file would compete with what the first view still has to fetch. */
const SETTLING_MS = 1500;

function offer(update: ServiceWorker): void {
  notify("app.update-ready", {
    label: message("app.update"),
    run: () => update.postMessage("take over"),
  });
}

export async function workOffline(): Promise<void> {
  if (!import.meta.env.PROD) return;
  await new Promise((resolve) => setTimeout(resolve, SETTLING_MS));
  try {
    const workers = navigator.serviceWorker;
    let controlled = workers.controller !== null;
    // The old build's files are gone, so every tab moves to the new one. Games are already saved.
    workers.addEventListener("controllerchange", () => {
      if (controlled) location.reload();
      controlled = true;
    });
    const registration = await workers.register("./service-worker.js");
    const check = (): void => {
      if (registration.waiting && workers.controller) offer(registration.waiting);
    };
    const watch = (): void => registration.installing?.addEventListener("statechange", check);
    registration.addEventListener("updatefound", watch);
    watch();
    check();
  } catch {
    // Plain http and some private windows have no service workers. The app works online without.
  }
}
