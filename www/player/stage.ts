// What every puzzle's view is built on: the board, the sentence, the transport and the side column.

import { Cursor } from "../board/cursor";
import { Surface } from "../board/surface";
import { formatNumber, say, t } from "../i18n";
import { button, setEnabled } from "../ui/controls";
import { type Child, el, isForField } from "../ui/dom";
import { Activity } from "./activity";
import { Player, stepsPerSecond } from "./player";
import { Status } from "./status";
import { transport } from "./transport";

/** Zoom buttons appear once cells are smaller than a fingertip. */
const SMALL_CELL = 26;
const ZOOM_STEP = 1.5;
const SPOKEN_STEPS_PER_SECOND = 1.2;

export interface Layout {
  /** What opens and saves boards; at the top of the side column, or above the board on a phone. */
  commands: Child[];
  /** The bar over the board. */
  tools: Child[];
  /** Beside the board, or below the transport on a narrow screen. */
  aside?: HTMLElement;
  panels: Child[];
  solve: () => unknown;
}

export interface History {
  undo(): void;
  redo(): void;
}

export class Stage {
  readonly player: Player;
  readonly surface: Surface;
  readonly cursor: Cursor;
  readonly status = new Status();
  readonly activity: Activity;
  readonly #activities = el("div", { class: "activities" });
  readonly #announcer = el("p", { class: "unseen", "aria-live": "polite" });

  constructor(
    boardLabel: string,
    readonly lifetime: AbortSignal,
  ) {
    const attributes = { id: "board", tabindex: 0, role: "application", "aria-label": boardLabel };
    this.surface = new Surface(el("canvas", attributes), lifetime);
    this.cursor = new Cursor(this.surface);
    this.player = new Player(lifetime);
    this.activity = this.addActivity();
    this.player.changed.on(() => {
      this.status.setQuiet(this.#isRushing());
      this.surface.redraw();
    });
    this.#offerToCancelSeeks();
    // Pausing puts the step in the address, before a link or a change of language rebuilds the view.
    const pauseForHeader = ({ target }: Event): void => {
      if ((target as Element).closest("header")) this.player.pause();
    };
    addEventListener("click", pauseForHeader, { signal: lifetime });
  }

  /** For work that goes on whatever else the user asks for in the meantime. */
  addActivity(): Activity {
    const activity = new Activity(this.lifetime, () => this.status.say(t("activity.cancelled")));
    this.#activities.append(activity.element);
    return activity;
  }

  mount(root: HTMLElement, { commands, tools, aside, panels, solve }: Layout): void {
    const board = [this.surface.element, this.#zoomButtons(), this.#activities, this.#announcer];
    root.className = "stage";
    root.append(
      el("div", { class: "commands" }, ...commands),
      el(
        "div",
        { class: "sheet" },
        el("div", { class: "tools" }, ...tools),
        el("div", { class: "board" }, ...board),
        el(
          "div",
          { class: "deck" },
          this.status.element,
          transport(this.player, solve, this.lifetime),
        ),
        aside,
      ),
      el("div", { class: "side" }, ...panels),
    );
  }

  /** Tells a screen reader about the board under the cursor. */
  announce(text: string): void {
    this.#announcer.textContent = text;
  }

  /** Says what the current step did. Gives false at the start, where there is none. */
  narrate(...actions: HTMLElement[]): boolean {
    const { moment, folded } = this.player;
    if (!moment.step) return false;
    const sentence = say(moment.step.sentence);
    const text =
      folded > 1 ? t("player.folded", { count: formatNumber(folded), sentence }) : sentence;
    this.status.say(text, moment.step.kind, ...actions);
    return true;
  }

  /** `Undo` and `Redo` with their keys, and a function that turns them on and off. */
  historyButtons(history: History): [HTMLElement[], (canUndo: boolean, canRedo: boolean) => void] {
    const undo = button(t("history.undo"), () => history.undo(), { icon: "undo", look: "bare" });
    const redo = button(t("history.redo"), () => history.redo(), { icon: "redo", look: "bare" });
    const pressKey = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || isForField(event) || !["y", "z"].includes(key))
        return;
      event.preventDefault();
      (key === "y" || event.shiftKey ? redo : undo).click();
    };
    addEventListener("keydown", pressKey, { signal: this.lifetime });
    const enable = (canUndo: boolean, canRedo: boolean): void => {
      setEnabled(undo, canUndo);
      setEnabled(redo, canRedo);
    };
    return [[undo, redo], enable];
  }

  #isRushing(): boolean {
    const { playing, seekProgress } = this.player;
    return (playing && stepsPerSecond() > SPOKEN_STEPS_PER_SECOND) || seekProgress !== undefined;
  }

  #zoomButtons(): HTMLElement {
    const { surface } = this;
    const buttons = el(
      "div",
      { class: "zoom", hidden: true },
      button(t("zoom.in"), () => surface.zoomBy(ZOOM_STEP), { icon: "plus", look: "bare" }),
      button(t("zoom.out"), () => surface.zoomBy(1 / ZOOM_STEP), { icon: "minus", look: "bare" }),
      button(t("zoom.fit"), () => surface.fit(), { icon: "fit", look: "bare" }),
    );
    surface.moved.on(
      () => (buttons.hidden = !surface.isZoomed && surface.viewport.size >= SMALL_CELL),
    );
    return buttons;
  }

  #offerToCancelSeeks(): void {
    const { player } = this;
    let report: ((share: number | undefined) => void) | undefined;
    player.changed.on(() => {
      if (report) return report(player.seekProgress);
      if (player.seekProgress === undefined) return;
      void this.activity.during(t("activity.seeking"), ({ signal, onProgress }) => {
        signal.addEventListener("abort", () => report && player.pause());
        return new Promise<void>((resolve) => {
          report = (share) => {
            if (share !== undefined) return onProgress(share);
            report = undefined;
            resolve();
          };
        });
      });
    });
  }
}
