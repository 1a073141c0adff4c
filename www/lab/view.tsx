// Puts the lab together: its settings and tools, laid over the view's board and words.

import { type ReadonlySignal, computed, effect } from "@preact/signals";
import type { VNode } from "preact";
import type { BoardView } from "../canvas/board";
import { t } from "../i18n";
import { isWide, settings } from "../platform/browser";
import type { LabView } from "../shell/lab";
import { NO_PANEL, PanelList } from "../shell/panels";
import { Button } from "../ui/controls";
import { Menu } from "../ui/overlays";
import { choosing } from "./choose";
import { effortOf, opening } from "./effort";
import type { Lab } from "./lab";
import "./lab.css";
import { predicting } from "./predict";
import { RunTo } from "./run-to";
import { PartChoice, Playback, StrategyChoice, StrategySettings, setupTool } from "./setup";
import { type Overlay, type Tool, Toolbox } from "./tool";

function boardOf({ bench }: Lab, overlays: ReadonlySignal<Overlay[]>): BoardView {
  const plain = bench.plain.board;
  const picker = (): Overlay | undefined => overlays.value.find((overlay) => overlay.pick);
  return {
    ...plain,
    paint(canvas) {
      const isAnimating = plain.paint(canvas);
      for (const overlay of overlays.value) overlay.paint?.(canvas);
      return isAnimating;
    },
    begin(press) {
      if (!picker()) return plain.begin(press);
      const place = bench.placeAt(press.at);
      return place && { move() {}, cancel() {}, end: () => picker()?.pick?.(place) };
    },
    pressKey(event) {
      if (!picker()) return plain.pressKey(event);
      const place = bench.placeOfKey(event);
      if (place) picker()?.pick?.(place);
      return place !== undefined;
    },
  };
}

/** Play stops at the breakpoints. */
function heedBreakpoints(lab: Lab): void {
  effect(() => {
    const kinds = settings.pauseAtSolutions.value ? (["solution"] as const) : [];
    const hasAny = lab.isOn.value && lab.list("break").length > 0;
    lab.bench.player.breakpoints = hasAny ? lab.until({ kinds: [...kinds] }) : undefined;
  });
}

/** `extra` stands after the tools' tabs, or on a small screen with the settings. */
export function createLabView(lab: Lab, tools: Tool[], extra: VNode): LabView {
  const { plain, presenter } = lab.bench;
  const toolbox = new Toolbox(lab, [...tools, setupTool(extra)]);
  const effort = effortOf(lab);
  const parts = {
    watch: opening(lab, effort),
    choose: choosing(lab, effort),
    predict: predicting(lab),
  };
  // An answer that was asked for, such as Solve's, is shown as it is.
  const showsAnswer = computed(() => !!presenter.answer.value?.overlay);
  const overlays = computed(() =>
    showsAnswer.value ? [] : [...toolbox.open.value, parts[lab.part.value]],
  );
  const filling = computed(() => toolbox.open.value.find(({ fillsView }) => fillsView));
  heedBreakpoints(lab);

  const Heading = (): VNode =>
    isWide.value ? (
      <>
        <StrategyChoice lab={lab} />
        <PartChoice lab={lab} />
      </>
    ) : (
      <PanelList
        names={toolbox.offered.value.map(({ name }) => name)}
        chosen={toolbox.open.value[0]?.name ?? NO_PANEL}
        onChange={(panel) => lab.set({ panel })}
      />
    );
  const Tabs = (): VNode => (
    <div class="tabs">
      {toolbox.offered.value.map((tool) => (
        <Button
          key={tool.name}
          label={t(`panel.${tool.name}`)}
          look="quiet"
          pressed={toolbox.open.value.includes(tool)}
          onClick={() => toolbox.toggle(tool.name)}
        />
      ))}
      {extra}
      <Menu label={t("lab.playback")} icon="more" look="bare">
        <Playback lab={lab} />
      </Menu>
    </div>
  );
  const Panel = (): VNode => (
    <>
      {isWide.value && <StrategySettings lab={lab} />}
      <div class="lab">
        {isWide.value && <Tabs />}
        {toolbox.open.value.map(({ name, Panel, isOfStep }) => (
          <section key={name} class="panel" data-tool={name} aria-label={t(`panel.${name}`)}>
            {isOfStep && showsAnswer.value ? (
              <p class="note">{t("lab.answer-shown")}</p>
            ) : (
              <Panel lab={lab} />
            )}
          </section>
        ))}
        <RunTo lab={lab} />
      </div>
    </>
  );

  return {
    isOn: lab.isOn,
    turn: (on) => lab.turn(on),
    open: (route, openView) => lab.open(route, openView),
    extend: (address) => lab.extend(address),
    board: boardOf(lab, overlays),
    sentence: computed(
      () =>
        presenter.sentence ??
        overlays.value.reduce((said, each) => each.sentence?.(said) ?? said, plain.sentence.value),
    ),
    legend: computed(() =>
      overlays.value
        .reduce((names, each) => each.legend?.(names) ?? names, plain.legend.value.split(" "))
        .join(" "),
    ),
    Heading,
    Panel,
    whole: computed(() => {
      const tool = filling.value;
      return tool && <tool.Panel lab={lab} />;
    }),
    subject: computed(() => filling.value?.fillsView?.value),
  };
}
