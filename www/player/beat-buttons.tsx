// The buttons and keys that go through an argument one beat at a time.

import type { VNode } from "preact";
import { t } from "../i18n";
import { StepButton } from "../ui/controls";
import { Icon } from "../ui/icon";
import { isForField, useWindowEvent } from "../ui/keys";
import type { Paging } from "./sentence";

/** Before the first beat and after the last comes the headline. */
export function BeatButtons({ index, count, go }: Paging): VNode {
  const turn = (by: number): void => {
    const next = (index ?? (by > 0 ? -1 : count)) + by;
    go(next >= 0 && next < count ? next : undefined);
  };
  useWindowEvent("keydown", (event) => {
    const by = { p: -1, n: 1 }[event.key];
    if (by && !isForField(event) && !event.ctrlKey && !event.metaKey) turn(by);
  });
  const position = t("beats.position", { number: (index ?? 0) + 1, count });
  return (
    <div class="beats" role="group" aria-label={t("beats.title")}>
      {index !== undefined && (
        <StepButton label={t("beats.previous")} icon="back" onClick={() => turn(-1)} />
      )}
      <button type="button" data-repeats={index !== undefined || undefined} onClick={() => turn(1)}>
        {index !== undefined && <span class="unseen">{t("beats.next")}</span>}
        <span>{index === undefined ? t("beats.explain") : position}</span>
        <Icon name="step" />
      </button>
    </div>
  );
}
