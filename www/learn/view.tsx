// The techniques: a card for each, from the easiest tier to the hardest.

import { computed, signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { startEngine } from "../engine/load";
import { t } from "../i18n";
import type { View } from "../shell/view";
import { TechniqueCard } from "../slitherlink/technique/card";
import init, { lessons } from "../wasm/gridtrace";
import "./learn.css";

export async function createView(): Promise<View> {
  await startEngine("slitherlink", init);
  const all = lessons();
  const tiers = [...new Set(all.map(({ tier }) => tier))];
  const wanted = signal("");

  function Main(): VNode {
    useLayoutEffect(() => {
      const card = document.getElementById(`technique-${wanted.value}`);
      card?.focus({ preventScroll: true });
      card?.scrollIntoView({ block: "center" });
    }, [wanted.value]);
    return (
      <main class="techniques">
        <p class="lead">{t("lesson.lead")}</p>
        {tiers.map((tier) => (
          <section key={tier}>
            <h2>{t(`grade.${tier}`)}</h2>
            <p>{t(`lesson.tier.${tier}`)}</p>
            <div class="lessons">
              {all.map(
                ({ name, tier: own }) => own === tier && <TechniqueCard key={name} name={name} />,
              )}
            </div>
          </section>
        ))}
      </main>
    );
  }

  return {
    Main,
    address: computed(() => ({ hash: `#/techniques${wanted.value && "/"}${wanted.value}` })),
    open: ({ path }) => void (wanted.value = path),
    leave() {},
  };
}
