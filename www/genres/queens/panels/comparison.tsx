// The work that each strategy needs for a first solution of the current board.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatNumber, say, t } from "../../../i18n";
import { PuzzleState } from "../../../puzzle/state/state";
import type { Effort } from "../../../wasm/gridtrace";

function Row({ state, strategy }: { state: PuzzleState; strategy: string }): VNode {
  const [effort, setEffort] = useState<Effort>();
  useEffect(() => {
    const [{ position, seed }, measuring] = [state.solver.start.value, new AbortController()];
    void state.engine
      .run("measure", [state.genre.name, position, { strategy, seed }], measuring)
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

export function Comparison({ state }: { state: PuzzleState }): VNode {
  const [{ position, seed }, { complaint }] = [state.solver.start.value, state.solver.board.value];
  if (complaint) return <p class="note">{say(complaint)}</p>;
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
        <tbody key={`${position} ${seed}`}>
          {state.genre.strategies.map((strategy) => (
            <Row key={strategy} state={state} strategy={strategy} />
          ))}
        </tbody>
      </table>
    </>
  );
}
