// The techniques, from the easiest tier: a card for each, with its example and a way to practise it.

import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { timesPractised } from "../../progress/progress";
import { TechniqueCard } from "../../puzzle/parts/card";
import { learnHash } from "../../puzzle/state/course";
import type { Genre } from "../../puzzle/state/genre";
import { GRADES } from "../../puzzle/state/supply";
import { Segmented, choicesOf } from "../../ui/controls";
import { Icon } from "../../ui/icon";
import type { LearnState } from "../state";

function visit(id: string, block: ScrollLogicalPosition): void {
  const element = document.getElementById(id);
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block });
}

function Practise({ genre, name, count }: { genre: Genre; name: string; count: number }): VNode {
  return (
    <div class="practise">
      <a class="go" href={learnHash(genre, "practise", name)} aria-describedby={`title-${name}`}>
        {t("practise.title")}
      </a>
      {count > 0 && (
        <span class="note">
          <Icon name="check" />
          {t("practise.count", { count })}
        </span>
      )}
    </div>
  );
}

export function Techniques({ learn, wanted }: { learn: LearnState; wanted?: string }): VNode {
  useLayoutEffect(() => visit(`technique-${wanted}`, "center"), [wanted]);
  const count = (name: string): number => timesPractised(learn.progress.value, name);
  const { genre, course } = learn.taught;
  const [kind, setKind] = useState<string>();
  const choose = (shape: string): void => setKind(shape === "square" ? undefined : shape);
  const techniques = kind ? course.techniques(kind) : learn.techniques;
  const tiers = GRADES.map((tier) => {
    const names = techniques.flatMap((each) => (each.tier === tier ? each.name : []));
    return { tier, names, done: names.filter(count).length };
  });
  return (
    <>
      <h2>{t("learn.techniques")}</h2>
      <p class="lead">{t(kind ? "lesson.lead.tiled" : "lesson.lead")}</p>
      {course.otherKind && (
        <Segmented
          label={t("learn.shape")}
          choices={choicesOf("learn.shape", ["square", course.otherKind])}
          chosen={kind ?? "square"}
          onChange={choose}
        />
      )}
      <div class="tiers" hidden={!!kind}>
        {tiers.map(({ tier, names, done }) => (
          <button key={tier} type="button" onClick={() => visit(`tier-${tier}`, "start")}>
            <b>{t(`grade.${tier}`)}</b>
            <span class="note">{t("practise.progress", { done, count: names.length })}</span>
            <i style={{ "--share": done / names.length }} />
          </button>
        ))}
      </div>
      {tiers.map(({ tier, names }) => (
        <section key={tier} class="tier">
          <h2 id={`tier-${tier}`} tabIndex={-1}>
            {t(`grade.${tier}`)}
          </h2>
          {!kind && <p>{t(`lesson.tier.${tier}`)}</p>}
          <div class="lessons">
            {names.map((name) => (
              <TechniqueCard key={name} genre={genre} name={name} kind={kind}>
                {!kind && <Practise genre={genre} name={name} count={count(name)} />}
              </TechniqueCard>
            ))}
          </div>
        </section>
      ))}
    </>
  );
}
