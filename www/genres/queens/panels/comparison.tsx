// The work that each strategy needs for a first solution of the current board.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatNumber, say, t } from "../../../i18n";
import type { Effort } from "../../../wasm/gridtrace";
import { type QueensState, type QueensStrategy, STRATEGIES } from "../state/state";

function Row({ state, strategy }: { state: QueensState; strategy: QueensStrategy }): VNode {
  const [effort, setEffort] = useState<Effort>();
  useEffect(() => {
    const [{ setup, seed }, measuring] = [state.start.value, new AbortController()];
    void state.engine
      .run("measure", ["queens", `${setup.path}/1`, { strategy, seed }], measuring)
      .then(setEffort);
    return () => measuring.abort();
  }, []);
  const figure = (value: number | undefined): string =>
    value === undefined
      ? "…"
      : `${effort?.outcome === "unfinished" ? "> " : ""}${formatNumber(value)}`;
  return (
    <tr>
      <th scope="row">
        {t(`strategy.queens.${strategy}`)}{" "}
        {effort && effort.outcome !== "solved" && <small>{t(`compare.${effort.outcome}`)}</small>}
      </th>
      <td>{figure(effort?.placed)}</td>
      <td>{figure(effort?.steps)}</td>
    </tr>
  );
}

export function Comparison({ state }: { state: QueensState }): VNode {
  const { setup, seed } = state.start.value;
  if (setup.clash) return <p class="note">{say(setup.clash)}</p>;
  return (
    <>
      <p class="note">{t("compare.about")}</p>
      <table class="comparison">
        <thead>
          <tr>
            {["solver.strategy", "compare.placed", "compare.steps"].map((key) => (
              <th key={key} scope="col">
                {t(key)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody key={`${setup.path} ${seed}`}>
          {STRATEGIES.map((strategy) => (
            <Row key={strategy} state={state} strategy={strategy} />
          ))}
        </tbody>
      </table>
    </>
  );
}
