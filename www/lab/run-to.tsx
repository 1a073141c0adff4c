// The counters, each a button that runs on to the next step of its kind.

import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { formatNumber, t } from "../i18n";
import { message } from "../i18n/message";
import type { Lab } from "./lab";

const COUNTERS = {
  guess: "guesses",
  conflict: "conflicts",
  retract: "retractions",
  solution: "solutions",
} as const;
/** From here on a count is rounded, so that its button keeps its size. */
const LONGEST = 100_000;

function short(count: number): string {
  const style = { notation: "compact", maximumSignificantDigits: 3 } as const;
  return count < LONGEST
    ? formatNumber(count)
    : count.toLocaleString(document.documentElement.lang, style);
}

export function RunTo({ lab }: { lab: Lab }): VNode {
  const [moment, id] = [lab.bench.player.glance.value, useId()];
  const { isLocalSearch } = lab.strategy.value;
  const nameOf = (kind: string): string =>
    t(`lab.kind.${isLocalSearch && kind === "retract" ? "lift" : kind}`);
  return (
    <div class="run-to" role="group" aria-label={t("lab.run-to")}>
      <span aria-hidden="true">{t("lab.run-to")}</span>
      {(Object.keys(COUNTERS) as (keyof typeof COUNTERS)[]).map((kind) => (
        <div key={kind} data-tone={kind}>
          <button
            type="button"
            aria-label={t("lab.next", { kind: nameOf(kind).toLowerCase() })}
            aria-describedby={id + kind}
            aria-disabled={moment.atEnd || undefined}
            onClick={() => lab.runToNext(lab.until({ kinds: [kind] }), message(`lab.none.${kind}`))}
          >
            {nameOf(kind)}
          </button>
          <b id={id + kind}>{short(moment[COUNTERS[kind]])}</b>
        </div>
      ))}
    </div>
  );
}
