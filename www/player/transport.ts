// The buttons, sliders and keys that drive the player.

import { setSetting, settings } from "../app/settings";
import { formatNumber, t } from "../i18n";
import { button } from "../ui/controls";
import { el, isForField } from "../ui/dom";
import { icon } from "../ui/icons";
import { type Player, stepsPerSecond } from "./player";
import { timeline } from "./timeline";

function toggle(player: Player): void {
  if (player.playing) player.pause();
  else player.play();
}

function playButton(player: Player): HTMLElement {
  const element = button(t("player.play"), () => toggle(player), { icon: "play", look: "primary" });
  let shown = "play";
  player.changed.on(() => {
    const action = player.playing ? "pause" : "play";
    if (action !== shown)
      element.replaceChildren(icon(action), el("span", {}, t(`player.${action}`)));
    shown = action;
  });
  return element;
}

function speedControl(): HTMLElement {
  const attributes = { type: "range", min: 0, max: 100, "aria-label": t("player.speed") };
  const slider = el("input", { ...attributes, value: settings.speed });
  const caption = el("span", { class: "caption", "aria-hidden": "true" });
  const describe = (): void => {
    const speed = stepsPerSecond();
    const rate = formatNumber(Number(speed.toPrecision(speed < 10 ? 1 : 2)));
    caption.textContent = t(Number.isFinite(speed) ? "player.rate" : "player.top-speed", { rate });
    slider.setAttribute("aria-valuetext", caption.textContent);
  };
  slider.addEventListener("input", () => {
    setSetting("speed", slider.valueAsNumber);
    describe();
  });
  describe();
  return el("div", { class: "speed" }, caption, slider);
}

/** A control that has the focus only because it was clicked leaves Space and the arrows to the player. */
function pressKey(player: Player, event: KeyboardEvent, clicked: boolean): void {
  const within = (selector: string): boolean => !!(event.target as Element).closest?.(selector);
  if (event.defaultPrevented || isForField(event) || within("[popover]")) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const usesArrows = within(clicked ? "#board, .speed" : "#board, input:not(.track *)");
  if (event.key === " " && (clicked || !within("button, summary, input:not([type=range])")))
    toggle(player);
  else if (event.key === "ArrowRight" && !usesArrows) player.step();
  else if (event.key === "ArrowLeft" && !usesArrows) player.back();
  else return;
  event.preventDefault();
}

export function transport(player: Player, solve: () => unknown, signal: AbortSignal): HTMLElement {
  let clicked: Element | null = null;
  addEventListener("pointerup", () => (clicked = document.activeElement), { signal });
  addEventListener("keyup", ({ key }) => key === "Tab" && (clicked = null), { signal });
  addEventListener("keydown", (event) => pressKey(player, event, event.target === clicked), {
    signal,
  });
  const buttons = el(
    "div",
    { class: "buttons" },
    button(t("player.restart"), () => player.seek(0), { icon: "restart", look: "bare" }),
    button(t("player.back"), () => player.back(), { icon: "back", look: "bare" }),
    playButton(player),
    button(t("player.step"), () => player.step(), { icon: "step", look: "quiet" }),
    button(t("player.solve"), solve, { icon: "solve", look: "quiet" }),
  );
  return el("div", { class: "transport" }, buttons, timeline(player, signal), speedControl());
}
