// The technique behind a step or a hint, explained without leaving the board.

import type { ReadonlySignal } from "@preact/signals";
import type { VNode } from "preact";
import { knows, t } from "../../i18n";
import { isWide } from "../../platform/browser";
import { Button } from "../../ui/controls";
import { Dialog, openDialog } from "../../ui/overlays";
import { placeInSeries } from "../state/course";
import type { Scene } from "../state/scene";
import { type CardProps, TechniqueCard } from "./card";
import type { PageState, PartProps } from "./page";

/** For a screen that has no room for the card beside the board. */
export function openTechniqueDialog(card: CardProps): void {
  openDialog(
    <Dialog title={t(`technique.${card.name}.title`)}>
      <TechniqueCard {...card} />
    </Dialog>,
  );
}

function cardOf({ genre, session }: PageState, name: string): CardProps {
  return { genre, name, kind: genre.shapeOf(session.board.value).kind };
}

/** A puzzle of the series keeps its technique at hand, while nothing else is being said. */
function techniqueToLearn({ genre, mode, session, presenter }: PageState): string | undefined {
  const isPlaying = mode.value === "play" && !session.board.value.solved && !presenter.sentence;
  const place = isPlaying ? placeInSeries(genre, session.route.value) : undefined;
  return place && place.number > 1 ? place.technique : undefined;
}

type ButtonProps = PartProps & { scene: ReadonlySignal<Scene> };

export function TechniqueButton({ state, scene }: ButtonProps): VNode | null {
  const reason = state.solver.player.playing.value ? undefined : scene.value.spotlight?.reason;
  const name = reason ?? techniqueToLearn(state);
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

export function TechniquePanel({ state, name }: { state: PageState; name: string }): VNode {
  return (
    <section class="panel beside" aria-label={t(`technique.${name}.title`)}>
      <Button
        label={t("app.close")}
        icon="close"
        look="bare"
        onClick={() => (state.technique.value = undefined)}
      />
      <TechniqueCard key={name} {...cardOf(state, name)} />
    </section>
  );
}
