// Opens the view that the address names, and then lets the address follow that view.

import { batch, effect, signal, untracked } from "@preact/signals";
import { startEngine } from "../engine/load";
import { GENRES } from "../genres";
import { terms, topic } from "../i18n";
import { taughtAt } from "../learn/view";
import { currentRoute, redirect, route } from "../platform/browser";
import { type Received, inbox } from "../platform/inbox";
import { fetched } from "../platform/notices";
import { staged, staging, stagingOf } from "../platform/staging";
import type { View } from "../shell/view";
import { isForField } from "../ui/keys";
import { closeDialog, dialog } from "../ui/overlays";
import { flushAddress, forgetAddress, pushAddress, showAddress } from "./address";
import { linkToFollow, ownerOf } from "./owner";
import { genreNamed, viewAt, viewNamed } from "./views";

/** There is no view until the engine has come. */
export const shown = signal<{ name: string; view?: View }>({ name: "" });

effect(() => void (terms.value = shown.value.view?.terms.value));

let engine: Promise<void> | undefined;
let stopFollowing = (): void => {};
/** What was pasted or dropped for a view that is still being opened. */
let forwarded: Received | undefined;
/** The board in view was opened only to take what was forwarded, so Back is to pass it by. */
let isStopover = false;

function follow(view: View): () => void {
  let last = { memo: view.address.peek().memo, mode: view.modes?.current.peek() };
  return effect(() => {
    const [{ hash, memo }, mode] = [view.address.value, view.modes?.current.value];
    const address = { hash: staged(hash), memo };
    untracked(() => {
      const isAnother = address.memo !== last.memo;
      if (isAnother && !isStopover) pushAddress(address);
      else showAddress(address);
      if (isAnother) isStopover = false;
      // A reload may come at once, and must find the game and the mode.
      if (isAnother || mode !== last.mode) flushAddress();
    });
    last = { memo: address.memo, mode };
  });
}

async function navigate(): Promise<void> {
  stopFollowing();
  forgetAddress();
  const wanted = (route.value = currentRoute());
  const name = viewAt(wanted) ?? GENRES[0].name;
  staging.value = stagingOf(wanted);
  if (!shown.value.view) shown.value = { name };
  await (engine ??= fetched("failed.view", startEngine));
  if (route.value !== wanted) return;
  const view = viewNamed(name);
  closeDialog();
  if (shown.value.view !== view) shown.value.view?.leave();
  view.open(wanted);
  batch(() => {
    topic.value = genreNamed(name)?.name ?? taughtAt(wanted).genre.name;
    shown.value = { name, view };
  });
  isStopover = forwarded !== undefined;
  stopFollowing = follow(view);
  if (forwarded !== undefined) void view.receive?.(forwarded);
  forwarded = undefined;
}

async function deliver(content: Received, genre?: string): Promise<void> {
  await engine;
  closeDialog();
  const { name, view } = shown.value;
  if (view?.intercept?.(content)) return;
  const link = typeof content === "string" && linkToFollow(content);
  if (link) return void (location.hash = link);
  const owner = genreNamed(genre) ?? (await ownerOf(content, genreNamed(name)));
  if (owner.name === name) return view?.receive?.(content);
  forwarded = content;
  if (isStopover) redirect({ hash: `#/${owner.name}` });
  else location.hash = `#/${owner.name}`;
}

function receive(event: Event, data: DataTransfer | null): void {
  const [files, text] = [[...(data?.files ?? [])], data?.getData("text/plain")];
  const file = files.length > 1 ? files : files[0];
  // Cells copied from a spreadsheet come with a picture of themselves, so there text goes first.
  const content = event.type === "paste" ? text || file : (file ?? text);
  if (!content || (content === text && isForField(event))) return;
  event.preventDefault();
  void deliver(content);
}

export function startNavigating(): Promise<void> {
  // Unlike `hashchange`, this also tells of two entries that differ only in their game.
  addEventListener("popstate", () => void navigate());
  for (const type of ["beforeunload", "pagehide", "blur"]) addEventListener(type, flushAddress);
  addEventListener("click", ({ target }) => (target as Element).closest?.("a") && flushAddress());
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => (isStopover &&= !!dialog.value), { capture: true });
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
  inbox.subscribe((latest) => void (latest && deliver(latest.content, latest.genre)));
  return navigate();
}
