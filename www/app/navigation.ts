// Opens the view that the address names, and then lets the address follow that view.

import { effect, signal, untracked } from "@preact/signals";
import { currentRoute, route } from "../platform/browser";
import { linkToView } from "../platform/route";
import { isStaged, staged, staging, stagingOf } from "../platform/staging";
import type { Received, View } from "../shell/view";
import { isForField } from "../ui/keys";
import { closeDialog } from "../ui/overlays";
import { flushAddress, forgetAddress, pushAddress, showAddress } from "./address";
import { type ViewName, loadStageBar, loadView, viewAt } from "./views";

export const shown = signal<{ name: ViewName; view: View } | undefined>();

let stopFollowing = (): void => {};
/** What was pasted or dropped in a view that could not take it. */
let forwarded: Received | undefined;

function follow(view: View): () => void {
  let last = { memo: view.address.peek().memo, mode: view.modes?.current.peek() };
  return effect(() => {
    const [{ hash, memo }, mode] = [view.address.value, view.modes?.current.value];
    const address = { hash: staged(hash), memo };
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
  staging.value = stagingOf(wanted);
  const [view] = await Promise.all([loadView(name), isStaged.value && loadStageBar()]);
  await view.prepare?.(wanted);
  if (route.value !== wanted) return;
  closeDialog();
  if (shown.value?.view !== view) shown.value?.view.leave();
  view.open(wanted);
  shown.value = { name, view };
  stopFollowing = follow(view);
  if (forwarded !== undefined) void view.receive?.(forwarded);
  forwarded = undefined;
}

/** Rows of queens and empty squares, with any brackets and quotes. */
const isQueens = (text: string): boolean => text.includes("Q") && !/[^Q._\-\s,"'[\]]/.test(text);

async function deliver(content: Received): Promise<void> {
  const current = shown.value;
  const isAstray = typeof content === "string" && isQueens(content) && current?.name !== "queens";
  if (!isAstray && (await current?.view.receive?.(content))) return;
  forwarded = content;
  location.hash = isAstray ? "#/queens" : "#/slitherlink";
}

function receive(event: Event, data: DataTransfer | null): void {
  const [files, text] = [[...(data?.files ?? [])], data?.getData("text/plain")];
  const file = files.length > 1 ? files : files[0];
  // Cells copied from a spreadsheet come with a picture of themselves, so there text goes first.
  const content = event.type === "paste" ? text || file : (file ?? text);
  if (!content || (content === text && isForField(event))) return;
  event.preventDefault();
  closeDialog();
  // A link to one of our views leads there, wherever it is pasted.
  const link = content === text && linkToView(text);
  if (link) location.hash = link;
  else void deliver(content);
}

export function startNavigating(): Promise<void> {
  // Unlike `hashchange`, this also tells of two entries that differ only in their game.
  addEventListener("popstate", () => void navigate());
  for (const type of ["beforeunload", "pagehide", "blur"]) addEventListener(type, flushAddress);
  addEventListener("click", ({ target }) => (target as Element).closest?.("a") && flushAddress());
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
  isStaged.subscribe((isNeeded) => void (isNeeded && loadStageBar()));
  return navigate();
}
