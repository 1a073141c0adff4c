// How a count is getting on, and what it came to.

import type { VNode } from "preact";
import { language, t } from "../../../i18n";
import { PuzzleState } from "../../../puzzle/state/state";
import { Count } from "../state/count";

const UNITS = [
  ["year", 31_557_600],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
] as const;
/** Before this, the share that is done says little of the time left. */
const SETTLING_SECONDS = 0.5;

function formatSpan(seconds: number): string {
  const [unit, length] = UNITS.find(([, length]) => seconds >= 1.5 * length) ?? UNITS[4];
  const options = {
    style: "unit",
    unit,
    unitDisplay: "long",
    maximumSignificantDigits: 2,
  } as const;
  return (seconds / length).toLocaleString(language.value, options);
}

export function CountNote({ state, count }: { state: PuzzleState; count: Count }): VNode | null {
  const [counting, share = 0] = [count.latest.value, count.job.progress.value?.share];
  if (!counting) return null;
  const { workers, result, startedAt } = counting;
  const seconds = (performance.now() - startedAt) / 1000;
  if (!result && (share === 0 || seconds < SETTLING_SECONDS)) return null;
  const board = t(
    counting.position === state.session.position.value ? "count.title" : "count.title-earlier",
    { size: counting.size },
  );
  const news = result
    ? t("count.took", { count: result.total, workers, time: formatSpan(result.seconds) })
    : t("count.left", { workers, time: formatSpan(Math.ceil((seconds * (1 - share)) / share)) });
  return (
    <p class="note count">
      <b>{board}</b> {news}
    </p>
  );
}
