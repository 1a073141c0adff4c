// A win as a few lines of text to pass on. Its link opens the puzzle with no marks.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { t } from "../../i18n";
import { formatDuration } from "../../i18n/message";
import { isHandheld, isWide } from "../../platform/browser";
import { copyText, shareText } from "../../platform/download";
import { hashFor } from "../../platform/route";
import { Button } from "../../ui/controls";
import { Dialog, openDialog } from "../../ui/overlays";
import type { PageState, PartProps } from "../parts/page";
import { sizeInWords } from "../parts/sizes";
import type { Result } from "../present/result";
import { learnHash } from "../state/course";

function textOf({ genre, session, services }: PageState, { streak, isFirst }: Result): string {
  const { day, route, grade, seconds, hints, mistakes } = session.record.value;
  const isTimed = seconds > 0 && !services.settings.hideClock.value;
  const hash = day ? learnHash(genre, "daily", day) : hashFor(genre.name, route, { mode: "play" });
  const lines = [
    [
      `Gridtrace ${t(`view.${genre.name}`)}`,
      day,
      sizeInWords(genre, genre.shapeOf(session.board.value)),
      grade && t(`grade.${grade}`),
    ],
    [
      isTimed && formatDuration(Math.max(1, seconds)),
      t("won.summary", { hints: hints.length, mistakes: mistakes.length }),
      !isFirst && t("won.again"),
      streak && t("daily.streak", { count: streak }),
    ],
    [new URL(hash, location.href).href],
  ];
  return lines.map((parts) => parts.filter(Boolean).join(" · ")).join("\n");
}

export function ShareButton({ state, result }: PartProps & { result: Result }): VNode {
  const isCopied = useSignal(false);
  const share = async (): Promise<void> => {
    const text = textOf(state, result);
    if (isHandheld.value && (await shareText(text))) return;
    isCopied.value = await copyText(text);
    if (isCopied.value) return;
    openDialog(
      <Dialog title={t("won.result")} isSmall>
        <textarea rows={6} readOnly aria-label={t("won.result")} value={text} />
      </Dialog>,
    );
  };
  const way = isHandheld.value || !isWide.value ? "share" : "copy";
  return (
    <Button
      label={t(isCopied.value ? `won.${way}.done` : `won.${way}`)}
      icon={isCopied.value ? "check" : "export"}
      onClick={share}
    />
  );
}
