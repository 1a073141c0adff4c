// The technique behind a step or a hint, explained without leaving the board.

import type { ReadonlySignal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { knows, t } from "../../../i18n";
import { isWide } from "../../../platform/browser";
import { Button } from "../../../ui/controls";
import { Lazy } from "../../../ui/lazy";
import { Dialog, openDialog } from "../../../ui/overlays";
import type { Scene } from "../scene/scene";
import { patchOf } from "../state/snapshot";
import type { SlitherlinkState } from "../state/state";
import type { CardProps } from "../technique/card";

const loadCard = async (): Promise<FunctionComponent<CardProps>> =>
  (await import("../technique/card")).TechniqueCard;

/** For a screen that has no room for the card beside the board. */
export function openTechniqueDialog(card: CardProps): void {
  openDialog(
    <Dialog title={t(`technique.${card.name}.title`)}>
      <Lazy load={loadCard} props={card} />
    </Dialog>,
  );
}

function cardOf({ session }: SlitherlinkState, name: string): CardProps {
  return { name, tiling: patchOf(session.board.value).tiling };
}

export function TechniqueButton({
  state,
  scene,
}: {
  state: SlitherlinkState;
  scene: ReadonlySignal<Scene>;
}): VNode | null {
  const name = state.solver.player.playing.value ? undefined : scene.value.spotlight?.reason;
  if (!name || !knows(`technique.${name}.title`)) return null;
  const isOpen = state.technique.value === name;
  const show = (): void => {
    if (isWide.value) state.technique.value = isOpen ? undefined : name;
    else openTechniqueDialog(cardOf(state, name));
  };
  return (
    <Button
      label={t(`technique.${name}.title`)}
      icon="book"
      look="quiet"
      pressed={isWide.value ? isOpen : undefined}
      onClick={show}
    />
  );
}

export function TechniquePanel({ state, name }: { state: SlitherlinkState; name: string }): VNode {
  return (
    <section class="panel beside" aria-label={t(`technique.${name}.title`)}>
      <Button
        label={t("app.close")}
        icon="close"
        look="bare"
        onClick={() => (state.technique.value = undefined)}
      />
      <Lazy key={name} load={loadCard} props={cardOf(state, name)} />
    </section>
  );
}
