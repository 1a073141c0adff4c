// Progress and one Cancel for all that is slow, and word of what a command has replaced.

import type { VNode } from "preact";
import { say, t } from "../i18n";
import { message } from "../i18n/message";
import { type Job, PATIENCE_MS, type Progress } from "../player/job";
import { FAR, type Player } from "../player/player";
import type { Presenter } from "../player/presenter";
import { Button } from "../ui/controls";

function seeking({ goal, moment }: Player): Progress | undefined {
  if (!goal.value) return undefined;
  const [{ target, since }, { position }] = [goal.value, moment.value];
  if (performance.now() - since < PATIENCE_MS) return undefined;
  return { label: message("activity.seeking"), share: target === FAR ? 0 : position / target };
}

interface Props {
  player: Player;
  presenter: Presenter<unknown>;
  /** Work that goes on whatever else the user asks for in the meantime. */
  jobs: Job[];
}

export function Activities({ player, presenter, jobs }: Props): VNode {
  const replaced = presenter.replaced.value;
  const all = [presenter.question, ...jobs];
  const isWorking = !!player.goal.value || all.some((job) => job.isRunning);
  const progress = [seeking(player), ...all.map((job) => job.progress.value)].find(Boolean);
  const cancel = (): void => presenter.cancelAll(jobs);
  return (
    <div class="activities" data-working={isWorking}>
      <p class="note" aria-live="polite">
        {replaced && t("activity.replaced", { work: replaced })}
      </p>
      {progress && (
        <div class="activity">
          <span>{say(progress.label)}</span>
          <progress
            key={progress.share > 0}
            aria-label={t("activity.progress")}
            value={progress.share || undefined}
          />
          <Button label={t("activity.cancel")} onClick={cancel} />
        </div>
      )}
    </div>
  );
}
