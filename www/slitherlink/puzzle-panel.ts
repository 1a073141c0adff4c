// The puzzle's name, size, verdict and grade, and the techniques that it takes.

import { formatNumber, t } from "../i18n";
import { button } from "../ui/controls";
import { el, note, row, setText } from "../ui/dom";
import { type IconName, icon } from "../ui/icons";
import type { Graded, Solved } from "../wasm/gridtrace";
import { cluesFromLoop } from "./editing";
import type { Workspace } from "./workspace";

const ICONS: Record<Solved["verdict"], IconName> = {
  unique: "check",
  multiple: "guess",
  none: "close",
};

function techniquesUsed({ watcher }: Workspace, { techniques, searched }: Graded): HTMLElement[] {
  const entries = techniques.map(({ name, tier, count, firstStep }) => {
    const link = el("a", { href: watcher.gradedStepHash(firstStep) }, t(`technique.${name}.title`));
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      watcher.showGradedStep(firstStep);
    });
    return el(
      "li",
      {},
      link,
      el("small", {}, t(`grade.${tier}`)),
      el("span", {}, `${formatNumber(count)}×`),
    );
  });
  return [el("ul", { class: "usage" }, ...entries), note(searched ? t("grade.searched") : "")];
}

export function puzzlePanel(workspace: Workspace): HTMLElement {
  const { desk, verdicts } = workspace;
  const [title, size] = [el("h2"), el("small")];
  const verdict = el("p", { class: "verdict", "aria-live": "polite", "aria-atomic": "true" });
  const [grade, usage] = [el("summary"), el("div", { class: "stack" })];
  const grading = el("details", {}, grade, usage);
  // While editing, this command is over the board.
  const fromLoop = button(t("edit.from-loop"), () => cluesFromLoop(workspace), {
    icon: "loop",
    look: "quiet",
  });

  desk.changed.on(() => {
    setText(title, desk.record.title || t("view.slitherlink"));
    setText(size, `${desk.sheet.cols}×${desk.sheet.rows}`);
    fromLoop.hidden = desk.editing;
  });
  verdicts.changed.on(() => {
    const { solved, graded } = verdicts;
    const name = solved?.verdict ?? "waiting";
    if (verdict.dataset.verdict !== name) {
      verdict.dataset.verdict = name;
      const text = el("span", { "aria-hidden": !solved && "true" }, t(`verdict.${name}`));
      verdict.replaceChildren(icon(solved ? ICONS[solved.verdict] : "more"), text);
    }
    grading.hidden = !graded?.grade;
    if (!graded?.grade) return;
    setText(
      grade,
      t("grade.summary", { grade: t(`grade.${graded.grade}`), count: graded.techniques.length }),
    );
    usage.replaceChildren(...techniquesUsed(workspace, graded));
  });
  const heading = el("div", { class: "heading" }, title, size);
  return el(
    "section",
    { class: "panel puzzle" },
    heading,
    row(verdict, el("span", { class: "gap" }), fromLoop),
    grading,
  );
}
