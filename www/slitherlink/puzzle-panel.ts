// The puzzle's name, size, verdict and grade.

import { t } from "../i18n";
import { el, setText } from "../ui/dom";
import type { Workspace } from "./workspace";

export function puzzlePanel(
  { desk, verdicts }: Workspace,
  showStep: (step: number) => void,
): HTMLElement {
  void showStep;
  const [title, verdict] = [el("h2"), el("p", { class: "verdict" })];
  const show = (): void => {
    setText(title, desk.record.title || t("view.slitherlink"));
    setText(verdict, t(`verdict.${verdicts.solved?.verdict ?? "waiting"}`));
  };
  desk.changed.on(show);
  verdicts.changed.on(show);
  return el("section", { class: "panel" }, title, verdict);
}
