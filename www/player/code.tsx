// A strategy's pseudo-code with the current line lit, and its counters.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { formatNumber, listing, t } from "../i18n";
import type { Moment } from "../wasm/gridtrace";
import { reveal } from "./reveal";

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
  const [list, current] = [useRef<HTMLOListElement>(null), moment?.step?.codeLine];
  useLayoutEffect(
    () => reveal(list.current?.querySelector("[aria-current]"), list.current?.closest(".panel")),
    [current],
  );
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
      <ol ref={list} class="code" aria-label={t("solver.code")}>
        {listing(`code.${puzzle}.${strategy}`).map(([key, line]) => (
          <li key={key} aria-current={key === current ? "step" : undefined}>
            {line}
          </li>
        ))}
      </ol>
      <p class="note">{t(`strategy.${puzzle}.${strategy}.about`)}</p>
    </>
  );
}
