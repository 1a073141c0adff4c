// The controls that choose the run: the strategy, its layers or its order, and who guesses.

import type { VNode } from "preact";
import { t } from "../i18n";
import { isWide } from "../platform/browser";
import { Checkbox, Segmented, Select, SettingSwitch, choicesOf } from "../ui/controls";
import { LAYERS, ORDERS } from "./bench";
import { type Lab, PARTS } from "./lab";
import { TREE, type Tool } from "./tool";

export function StrategyChoice({ lab }: { lab: Lab }): VNode {
  const { puzzle, strategies } = lab.bench;
  const choose = (strategy: string): void => {
    // On a small screen this control is in a panel, which must stay.
    const tool = isWide.value && strategies[strategy]?.tool;
    lab.restart({ strategy, break: "", panel: tool ? `${tool},${TREE}` : undefined });
  };
  return (
    <Select
      label={t("solver.strategy")}
      choices={choicesOf(`strategy.${puzzle}`, Object.keys(strategies))}
      chosen={lab.variant.value.strategy}
      onChange={choose}
    />
  );
}

export function PartChoice({ lab }: { lab: Lab }): VNode {
  const { player } = lab.bench;
  const parts = PARTS.filter((part) => part !== "choose" || !lab.strategy.value.isLocalSearch);
  const take = (part: string): void => {
    if (part === "choose" || lab.part.value === "choose") return lab.restart({ part });
    player.pause();
    lab.set({ part });
  };
  return (
    <Select
      label={t("lab.part")}
      choices={choicesOf("lab.part", parts)}
      chosen={lab.part.value}
      onChange={take}
    />
  );
}

export function StrategySettings({ lab }: { lab: Lab }): VNode {
  const [{ strategy, without, order }, { setting }] = [lab.variant.value, lab.strategy.value];
  if (!setting)
    return <p class="lab-settings note">{t(`strategy.${lab.bench.puzzle}.${strategy}.about`)}</p>;
  return (
    <div class="lab-settings" role="group" aria-label={t(`lab.${setting}`)}>
      <span aria-hidden="true">{t(`lab.${setting}`)}</span>
      {setting === "order" ? (
        <Segmented
          label={t("lab.order")}
          choices={choicesOf("lab.order", ORDERS)}
          chosen={order}
          onChange={(chosen) => lab.restart({ order: chosen })}
        />
      ) : (
        LAYERS.map((layer) => (
          <Checkbox
            key={layer}
            label={t(`lab.layer.${layer}`)}
            checked={!without.includes(layer)}
            onChange={() => lab.restart({ without: lab.toggled("without", layer) })}
          />
        ))
      )}
    </div>
  );
}

export function Playback({ lab }: { lab: Lab }): VNode {
  return (
    <>
      {lab.bench.switches.map((name) => (
        <SettingSwitch key={name} name={name} />
      ))}
    </>
  );
}

/** A small screen has them all in a panel. */
export const setupTool = (extra: VNode): Tool => ({
  name: "setup",
  suits: () => !isWide.value,
  Panel: ({ lab }) => (
    <>
      <div class="row">
        <StrategyChoice lab={lab} />
        <PartChoice lab={lab} />
      </div>
      <StrategySettings lab={lab} />
      <div class="row">{extra}</div>
      <Playback lab={lab} />
    </>
  ),
});
