// The buttons, sliders and keys that drive the player.

import type { VNode } from "preact";
import { t } from "../i18n";
import { reducesMotion } from "../platform/browser";
import { Button } from "../ui/controls";
import { isForField, useWindowEvent } from "../ui/keys";
import type { Player } from "./player";
import { Timeline } from "./timeline";

interface Props {
  player: Player;
  /** Gives the player a command, in place of whatever was being presented. */
  drive: (command: (player: Player) => void) => void;
  solve: () => unknown;
}

function toggle(player: Player): void {
  if (!player.playing.value) player.play();
  // With reduced motion, a picture at rest depends on nothing but its step.
  else if (reducesMotion.value) player.explain(undefined);
  else player.pause();
}

function Speed({ player }: { player: Player }): VNode {
  const [{ settings }, speed] = [player, player.stepsPerSecond.value];
  const rate = Number(speed.toPrecision(speed < 10 ? 1 : 2));
  const caption = Number.isFinite(speed) ? t("player.rate", { rate }) : t("player.top-speed");
  return (
    <div class="speed">
      <span class="caption" aria-hidden="true">
        {caption}
      </span>
      <input
        type="range"
        min={0}
        max={100}
        value={settings.speed.value}
        aria-label={t("player.speed")}
        aria-valuetext={caption}
        onInput={(event) => settings.set("speed", event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

/**
 * A control that has the focus only because it was clicked leaves Space and the arrows to the player.
 * This outlives a transport, since the click may be what brings the next one.
 */
let clicked: Element | null = null;
addEventListener("pointerup", () => (clicked = document.activeElement));
addEventListener("keyup", ({ key }) => key === "Tab" && (clicked = null));

function usePlayerKeys(drive: Props["drive"]): void {
  useWindowEvent("keydown", (event) => {
    const within = (selector: string): boolean => !!(event.target as Element).closest?.(selector);
    // A clicker must work even though a list or a number was the last thing to be set.
    const isClicker = event.key.startsWith("Page") && !within("dialog, textarea");
    if (event.defaultPrevented || (isForField(event) && !isClicker) || within("[popover]")) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const wasClicked = event.target === clicked;
    const usesArrows = within(wasClicked ? "#board, .speed" : "#board, input:not(.track *)");
    const usesSpace = !wasClicked && within("button, summary, input:not([type=range])");
    const is = (clicker: string, arrow: string): boolean =>
      event.key === clicker || (event.key === arrow && !usesArrows);
    if (event.key === " " && !usesSpace) drive(toggle);
    else if (is("PageDown", "ArrowRight")) drive((player) => player.step());
    else if (is("PageUp", "ArrowLeft")) drive((player) => player.back());
    else return;
    event.preventDefault();
  });
}

export function Transport({ player, drive, solve }: Props): VNode {
  usePlayerKeys(drive);
  const next = player.playing.value ? "pause" : "play";
  const seek = (step: number): void => drive(() => player.seek(step));
  return (
    <div class="transport">
      <div class="sliders">
        <Timeline player={player} seek={seek} />
        <Speed player={player} />
      </div>
      <div class="tools">
        <Button label={t("player.restart")} icon="restart" look="tool" onClick={() => seek(0)} />
        <Button
          label={t("player.back")}
          icon="back"
          repeats
          look="tool"
          onClick={() => drive(() => player.back())}
        />
        <Button
          label={t(`player.${next}`)}
          icon={next}
          look="primary"
          onClick={() => drive(toggle)}
        />
        <Button
          label={t("player.step")}
          icon="step"
          repeats
          look="tool"
          onClick={() => drive(() => player.step())}
        />
        <Button label={t("player.solve")} icon="solve" look="tool" onClick={solve} />
      </div>
    </div>
  );
}
