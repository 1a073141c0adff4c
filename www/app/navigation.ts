// Opens the view that the address names, and then lets the address follow that view.

import { effect, signal, untracked } from "@preact/signals";
import { currentRoute, route } from "../platform/browser";
import { linkToView } from "../platform/route";
import type { View } from "../shell/view";
import { isForField } from "../ui/keys";
import { closeDialog } from "../ui/overlays";
import { flushAddress, forgetAddress, pushAddress, showAddress } from "./address";
import { type ViewName, loadView, viewAt } from "./views";

export const shown = signal<{ name: ViewName; view: View } | undefined>();

let stopFollowing = (): void => {};
/** What was pasted or dropped in a view that could not take it. */
let forwarded: string | File | undefined;

function follow(view: View): () => void {
  let last = { memo: view.address.peek().memo, mode: view.modes?.current.peek() };
  return effect(() => {
    const [address, mode] = [view.address.value, view.modes?.current.value];
    untracked(() => {
      if (address.memo !== last.memo) pushAddress(address);
      else showAddress(address);
      // A reload may come at once, and must find the mode.
      if (mode !== last.mode) flushAddress();
    });
    last = { memo: address.memo, mode };
  });
}

async function navigate(): Promise<void> {
  stopFollowing();
  forgetAddress();
  const wanted = (route.value = currentRoute());
  const name = viewAt(wanted);
  const view = await loadView(name);
  await view.prepare?.(wanted);
  if (route.value !== wanted) return;
  closeDialog();
  if (shown.value?.view !== view) shown.value?.view.leave();
  view.open(wanted);
  shown.value = { name, view };
  stopFollowing = follow(view);
  if (forwarded !== undefined) view.receive?.(forwarded);
  forwarded = undefined;
}

function receive(event: Event, data: DataTransfer | null): void {
  const [file, text] = [data?.files[0], data?.getData("text/plain")];
  // Cells copied from a spreadsheet come with a picture of themselves, so there text goes first.
  const content = event.type === "paste" ? text || file : (file ?? text);
  if (!content || (content === text && isForField(event))) return;
  event.preventDefault();
  closeDialog();
  // A link to one of our views leads there, wherever it is pasted.
  const link = content === text && linkToView(text);
  if (link) location.hash = link;
  else if (!shown.value?.view.receive?.(content)) {
    forwarded = content;
    location.hash = "#/slitherlink";
  }
}

export function startNavigating(): Promise<void> {
  // Unlike `hashchange`, this also tells of two entries that differ only in their game.
  addEventListener("popstate", () => void navigate());
  for (const type of ["beforeunload", "pagehide", "blur"]) addEventListener(type, flushAddress);
  addEventListener("click", ({ target }) => (target as Element).closest?.("a") && flushAddress());
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
  return navigate();
}
