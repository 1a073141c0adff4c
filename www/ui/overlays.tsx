// Menus and dialogs, on the browser's own popover and dialog elements.

import { signal } from "@preact/signals";
import type { ComponentChildren, TargetedMouseEvent, TargetedToggleEvent, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { Button, type ButtonProps } from "./controls";

const GAP = 6;

/** A button that opens a menu. A press on an `item` in it, or on a link, closes it. */
export function Menu({
  children,
  ...opener
}: ButtonProps & { children: ComponentChildren }): VNode {
  const id = useId();
  const [isOpen, setOpen] = useState(false);
  const place = ({ currentTarget: menu, newState }: TargetedToggleEvent<HTMLElement>): void => {
    setOpen(newState === "open");
    if (newState !== "open") return;
    const {
      right = 0,
      top = 0,
      bottom = 0,
    } = menu.previousElementSibling?.getBoundingClientRect() ?? {};
    // It opens towards the side with more room.
    const opensUp = top > innerHeight - bottom;
    menu.classList.toggle("up", opensUp);
    menu.style.setProperty("--right", `${innerWidth - right}px`);
    menu.style.setProperty("--offset", `${(opensUp ? innerHeight - top : bottom) + GAP}px`);
  };
  const closeForItem = ({ target, currentTarget: menu }: TargetedMouseEvent<HTMLElement>): void => {
    // By then, the item may have led to a page without this menu.
    if ((target as Element).closest(".item:not([aria-disabled]), a"))
      setTimeout(() => menu.isConnected && menu.togglePopover(false));
  };
  // Safari on iOS 17 does not close a popover for a tap outside it.
  useLayoutEffect(() => {
    const menu = document.getElementById(id);
    if (!isOpen || !menu) return undefined;
    const closeFromOutside = (event: PointerEvent): void => {
      const isWithin = (part: Element | null): boolean => !!part?.contains(event.target as Node);
      if (isWithin(menu) || isWithin(menu.previousElementSibling)) return;
      menu.togglePopover(false);
      // The finger that puts a menu away must not mark the board.
      if (event.pointerType === "touch") event.stopPropagation();
    };
    document.body.addEventListener("pointerdown", closeFromOutside);
    return () => document.body.removeEventListener("pointerdown", closeFromOutside);
  }, [id, isOpen]);
  return (
    <>
      <Button {...opener} opens={id} />
      <div
        id={id}
        class="menu stack"
        popover="auto"
        onBeforeToggle={place}
        onClickCapture={closeForItem}
      >
        {isOpen && children}
      </div>
    </>
  );
}

/** The one dialog that is open. The app shows it. */
export const dialog = signal<VNode | undefined>();

export function openDialog(content: VNode): void {
  closeDialog();
  dialog.value = content;
}

export function closeDialog(): void {
  // Closing the element, rather than only removing it, gives the focus back.
  document.querySelector("dialog")?.close();
  dialog.value = undefined;
}

interface DialogProps {
  title: string;
  isSmall?: boolean;
  children: ComponentChildren;
}

export function Dialog({ title, isSmall, children }: DialogProps): VNode {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    if (!element.current?.open) element.current?.showModal();
  });
  return (
    <dialog
      ref={element}
      class={isSmall ? "small" : undefined}
      aria-label={title}
      onClose={({ currentTarget }) =>
        currentTarget.isConnected && !currentTarget.open && closeDialog()
      }
      onPointerDown={({ target }) => target === element.current && closeDialog()}
    >
      <div class="stack">
        <div class="dialog-title">
          <h2>{title}</h2>
          <Button label={t("app.close")} icon="close" look="bare" onClick={closeDialog} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
