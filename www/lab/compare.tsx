// The ladder: the work that each variant needs on this board. A row leads to its run.

import { type Signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatNumber, say, t } from "../i18n";
import type { Effort } from "../wasm/gridtrace";
import type { Variant } from "./bench";
import { settingOf } from "./effort";
import type { Lab } from "./lab";
import type { Tool } from "./tool";

interface RowProps {
  lab: Lab;
  variant: Variant;
  /** The most guesses that any row has measured, which fill a bar. */
  most: Signal<number>;
}

function Row({ lab, variant, most }: RowProps): VNode {
  const { bench } = lab;
  const [effort, setEffort] = useState<Effort | "refused">();
  useEffect(() => {
    const measuring = new AbortController();
    const refuse = (): unknown => measuring.signal.aborted || setEffort("refused");
    void bench.measure(bench.position.value, variant, measuring).then((measured) => {
      most.value = Math.max(most.value, measured.guesses);
      setEffort(measured);
    }, refuse);
    return () => measuring.abort();
  }, []);
  const { strategy, without, order } = variant;
  const [known, setting] = [effort === "refused" ? undefined : effort, settingOf(lab, variant)];
  const outcome = effort === "refused" ? effort : known?.outcome;
  const figure = (count: number | undefined): string => {
    if (count === undefined) return outcome ? "–" : "…";
    return `${outcome === "unfinished" ? "> " : ""}${formatNumber(count)}`;
  };
  const isCurrent = JSON.stringify(variant) === JSON.stringify(lab.variant.value);
  return (
    <tr aria-current={isCurrent || undefined}>
      <th scope="row">
        <button
          type="button"
          onClick={() => lab.restart({ strategy, order, without: String(without), break: "" })}
        >
          {t(`strategy.${bench.puzzle}.${strategy}`)} <small>{setting && say(setting)}</small>
        </button>
      </th>
      <td class="bar">
        <i
          style={{ width: `${(100 * Math.log1p(known?.guesses ?? 0)) / Math.log1p(most.value)}%` }}
        />
        {outcome && outcome !== "solved" && <small>{t(`lab.outcome.${outcome}`)}</small>}
      </td>
      <td>{figure(known?.guesses)}</td>
      <td>{figure(known?.steps)}</td>
    </tr>
  );
}

function Rows({ lab }: { lab: Lab }): VNode {
  const most = useSignal(1);
  return (
    <tbody>
      {lab.bench.ladder.map((variant, index) => (
        <Row key={index} {...{ lab, variant, most }} />
      ))}
    </tbody>
  );
}

export const COMPARE: Tool = {
  name: "compare",
  isAlone: true,
  Panel: ({ lab }) => (
    <table class="ladder">
      <caption class="note">{t("lab.compare.about")}</caption>
      <thead>
        <tr>
          <th scope="col">{t("solver.strategy")}</th>
          <th scope="col" class="bar">
            {t("lab.compare.bars")}
          </th>
          <th scope="col">{t("lab.compare.guesses")}</th>
          <th scope="col">{t("lab.compare.steps")}</th>
        </tr>
      </thead>
      <Rows key={lab.bench.position.value} lab={lab} />
    </table>
  ),
};
