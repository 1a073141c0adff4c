// Undo and Redo, as buttons and as keys.

import type { ReadonlySignal } from "@preact/signals";
import type { VNode } from "preact";
import { t } from "../i18n";
import { Button } from "../ui/controls";
import { isForField, useWindowEvent } from "../ui/keys";

export interface History {
  canUndo: ReadonlySignal<boolean>;
  canRedo: ReadonlySignal<boolean>;
  undo: () => void;
  redo: () => void;
}

export function useHistoryKeys({ undo, redo }: History): void {
  useWindowEvent("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || isForField(event) || !["y", "z"].includes(key)) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) redo();
    else undo();
  });
}

export function HistoryButtons({ history }: { history: History }): VNode {
  const { canUndo, canRedo, undo, redo } = history;
  return (
    <>
      <Button
        label={t("history.undo")}
        icon="undo"
        repeats
        look="tool"
        enabled={canUndo.value}
        onClick={undo}
      />
      <Button
        label={t("history.redo")}
        icon="redo"
        repeats
        look="tool"
        enabled={canRedo.value}
        onClick={redo}
      />
    </>
  );
}
