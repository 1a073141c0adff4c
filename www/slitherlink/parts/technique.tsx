// The technique behind a step or a hint, explained beside the board so that nothing is left behind.

import type { ReadonlySignal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { knows, t } from "../../i18n";
import { Button } from "../../ui/controls";
import { Lazy } from "../../ui/lazy";
import type { Scene } from "../state/scene";
import { patchOf } from "../state/snapshot";
import type { SlitherlinkState } from "../state/state";
import type { CardProps } from "../technique/card";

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
  return (
    <Button
      label={t(`technique.${name}.title`)}
      icon="book"
      look="quiet"
      pressed={isOpen}
      onClick={() => (state.technique.value = isOpen ? undefined : name)}
    />
  );
}

const loadCard = async (): Promise<FunctionComponent<CardProps>> =>
  (await import("../technique/card")).TechniqueCard;

export function TechniquePanel({ state, name }: { state: SlitherlinkState; name: string }): VNode {
  return (
    <section class="panel beside" aria-label={t(`technique.${name}.title`)}>
      <Button
        label={t("app.close")}
        icon="close"
        look="bare"
        onClick={() => (state.technique.value = undefined)}
      />
      <Lazy
        key={name}
        load={loadCard}
        props={{ name, tiling: patchOf(state.session.board.value).tiling }}
      />
    </section>
  );
}
