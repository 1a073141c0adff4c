// The work that each strategy needs for a first solution of the current board.

import { formatNumber, say, t } from "../i18n";
import { el, foldingPanel, note, setText } from "../ui/dom";
import { Latest } from "../ui/emitter";
import type { QueensEffort } from "../wasm/gridtrace";
import { STRATEGIES, type Workspace } from "./desk";

function tableRow(strategy: string, effort?: QueensEffort): HTMLElement {
  const figure = (value: number | undefined): HTMLElement => {
    const text = value === undefined ? "…" : formatNumber(value);
    return el("td", {}, effort?.outcome === "unfinished" ? `> ${text}` : text);
  };
  const remark =
    effort && effort.outcome !== "solved" && el("small", {}, t(`compare.${effort.outcome}`));
  const name = el("th", { scope: "row" }, t(`strategy.queens.${strategy}`), " ", remark);
  return el("tr", {}, name, figure(effort?.placed), figure(effort?.steps));
}

export function comparison({ desk, stage, worker }: Workspace): HTMLElement {
  const headings = ["solver.strategy", "compare.placed", "compare.steps"];
  const head = el("tr", {}, ...headings.map((key) => el("th", { scope: "col" }, t(key))));
  const [body, about] = [el("tbody"), note()];
  const table = el("table", { class: "comparison" }, el("thead", {}, head), body);
  const panel = foldingPanel(t("compare.title"), about, table);
  const latest = new Latest(stage.lifetime);

  const measure = (): void => {
    const [signal, { path, clash }] = [latest.next(), desk.setup];
    if (!panel.open) return;
    setText(about, clash ? say(clash) : t("compare.about"));
    table.hidden = clash !== null;
    body.replaceChildren();
    for (const strategy of clash ? [] : STRATEGIES) {
      const waiting = body.appendChild(tableRow(strategy));
      void worker
        .run<QueensEffort>(["measureQueens", path, strategy, desk.seed], { signal })
        .then((effort) => waiting.replaceWith(tableRow(strategy, effort)));
    }
  };
  panel.addEventListener("toggle", measure);
  desk.changed.on(measure);
  return panel;
}
