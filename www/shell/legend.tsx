// What the marks that are on the board now mean. The style sheet draws each swatch.

import type { ReadonlySignal } from "@preact/signals";
import type { VNode } from "preact";
import { t } from "../i18n";

/** `names` are joined by spaces, so that the same marks do not draw the legend again. */
export function Legend({ names }: { names: ReadonlySignal<string> }): VNode {
  const entries = names.value.split(" ").filter((name) => name);
  return (
    <ul class="legend" aria-label={t("legend.title")}>
      {entries.map((name) => (
        <li key={name}>
          <i class={`swatch-${name}`} />
          {t(`legend.${name}`)}
        </li>
      ))}
    </ul>
  );
}
