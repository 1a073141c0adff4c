// A strategy's pseudo-code with the current line lit, and its counters.

import type { VNode } from "preact";
import { formatNumber, listing, t } from "../i18n";
import type { Moment } from "../wasm/gridtrace";

export type Counter = "deductions" | "guesses" | "conflicts" | "retractions" | "solutions";

interface Props {
  /** Finds `code.PUZZLE.STRATEGY` and the like in the catalogue. */
  puzzle: string;
  strategy: string;
  counters: Counter[];
  /** There is none while the board shows something other than the run. */
  moment: Moment | undefined;
}

export function Code({ puzzle, strategy, counters, moment }: Props): VNode {
  return (
    <>
      <dl class="counters">
        {counters.map((name) => (
          <div key={name}>
            <dt>{t(`counter.${puzzle}.${name}`)}</dt>
            <dd>{moment ? formatNumber(moment[name]) : "–"}</dd>
          </div>
        ))}
      </dl>
      <ol class="code" aria-label={t("solver.code")}>
        {listing(`code.${puzzle}.${strategy}`).map(([key, line]) => (
          <li key={key} aria-current={key === moment?.step?.codeLine ? "step" : undefined}>
            {line}
          </li>
        ))}
      </ol>
      <p class="note">{t(`strategy.${puzzle}.${strategy}.about`)}</p>
    </>
  );
}
