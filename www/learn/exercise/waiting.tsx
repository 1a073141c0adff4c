// What stands in for a board that is still being made.

import type { VNode } from "preact";
import { t } from "../../i18n";
import type { Job } from "../../player/job";
import { Button } from "../../ui/controls";

export function Waiting({ job, onCancel }: { job: Job; onCancel: () => void }): VNode {
  const progress = job.progress.value;
  return (
    <main class="waiting stack">
      {progress && (
        <>
          <p role="status">{t("learn.preparing")}</p>
          <progress aria-label={t("activity.progress")} />
          <Button label={t("activity.cancel")} onClick={onCancel} />
        </>
      )}
    </main>
  );
}
