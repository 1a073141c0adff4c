// The streak, in a line.

import type { VNode } from "preact";
import { t } from "../i18n";
import type { Streak } from "../puzzle/state/standing";
import { Icon } from "../ui/icon";

export function StreakNote({ current, longest }: Streak): VNode {
  return (
    <p class={current > 0 ? "streak alive" : "streak"}>
      <Icon name="flame" />
      <b>{current > 0 ? t("daily.streak", { count: current }) : t("today.no-streak")}</b>
      {longest > current && <small>{t("today.longest", { count: longest })}</small>}
    </p>
  );
}
