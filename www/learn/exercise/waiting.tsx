// What stands in for a board that is still being made.

import type { VNode } from "preact";
import { t } from "../../i18n";
import { Button } from "../../ui/controls";
import type { LearnState } from "../state";

export function Waiting({ learn }: { learn: LearnState }): VNode {
  const progress = learn.preparing.progress.value;
  return (
    <main class="waiting stack">
      {progress && (
        <>
          <p role="status">{t("learn.preparing")}</p>
          <progress aria-label={t("activity.progress")} />
          <Button label={t("activity.cancel")} onClick={() => learn.goHome()} />
        </>
      )}
    </main>
  );
}
