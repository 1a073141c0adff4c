// A win as a few lines of text to pass on. Its link opens the puzzle with no marks.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { t } from "../../i18n";
import { formatDuration } from "../../i18n/message";
import { copyText } from "../../platform/download";
import { hashFor } from "../../platform/route";
import { Button } from "../../ui/controls";
import type { PageState, PartProps } from "../parts/page";
import { learnHash } from "../state/course";

function resultOf({ genre, session, services }: PageState): string {
  const { day, route, grade, seconds, hints, mistakes } = session.record.value;
  const { width, height } = genre.shapeOf(session.board.value);
  const isTimed = seconds > 0 && !services.settings.hideClock.value;
  const hash = day ? learnHash(genre, "daily", day) : hashFor(genre.name, route, { mode: "play" });
  const lines = [
    [
      `Gridtrace ${t(`view.${genre.name}`)}`,
      day,
      `${width}×${height}`,
      grade && t(`grade.${grade}`),
    ],
    [
      isTimed && formatDuration(Math.max(1, seconds)),
      t("won.summary", { hints: hints.length, mistakes: mistakes.length }),
    ],
    [new URL(hash, location.href).href],
  ];
  return lines.map((parts) => parts.filter(Boolean).join(" · ")).join("\n");
}

export function CopyResult({ state }: PartProps): VNode {
  const isCopied = useSignal<boolean | undefined>(undefined);
  const copy = async (): Promise<void> => void (isCopied.value = await copyText(resultOf(state)));
  const label = t(isCopied.value ? "won.copied" : "won.copy");
  return isCopied.value === false ? (
    <textarea rows={4} readOnly aria-label={t("won.result")} value={resultOf(state)} />
  ) : (
    <Button label={label} icon={isCopied.value ? "check" : "export"} onClick={copy} />
  );
}
