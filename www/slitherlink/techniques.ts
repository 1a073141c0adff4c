// The techniques view: a card for each, from the easiest tier to the hardest.

import type { Route } from "../app/route";
import { t } from "../i18n";
import { el } from "../ui/dom";
import { lessons } from "../wasm/gridtrace";
import { lessonCard } from "./lesson";

export function showTechniques(root: HTMLElement, { path }: Route, lifetime: AbortSignal): void {
  const all = lessons();
  const cards = new Map(all.map((lesson) => [lesson, lessonCard(lesson, lifetime)]));
  const tiers = [...new Set(all.map(({ tier }) => tier))].map((tier) => {
    const ofTier = [...cards].flatMap(([lesson, card]) => (lesson.tier === tier ? [card] : []));
    const heading = [el("h2", {}, t(`grade.${tier}`)), el("p", {}, t(`lesson.tier.${tier}`))];
    return el("section", {}, ...heading, el("div", { class: "lessons" }, ...ofTier));
  });
  root.className = "techniques";
  root.append(el("p", { class: "lead" }, t("lesson.lead")), ...tiers);

  const wanted = [...cards].find(([{ name }]) => name === path)?.[1];
  wanted?.classList.add("wanted");
  wanted?.focus({ preventScroll: true });
  if (wanted) wanted.scrollIntoView({ block: "center" });
  else scrollTo(0, 0);
}
