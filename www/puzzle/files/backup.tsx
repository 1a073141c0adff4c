// What is true of how long the games are kept, and a backup of everything as one file.

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { language, say, t } from "../../i18n";
import { message } from "../../i18n/message";
import { type Restored, restoreBackup, writeBackup } from "../../platform/backup";
import { isOnHomeScreen, records, settings } from "../../platform/browser";
import { today } from "../../platform/calendar";
import { download } from "../../platform/download";
import { SETTINGS_NAME } from "../../platform/settings";
import { isProgramRecord } from "../../progress/programs";
import { PROGRESS_NAME, mergeProgress } from "../../progress/progress";
import { isWinRecord, mergeWins } from "../../progress/wins";
import { Button, FileButton } from "../../ui/controls";
import type { Genre } from "../state/genre";
import { nameOf } from "../state/names";
import { SavedGames, gameIn, mergeGames } from "../state/saved-games";

/** Far more than any browser would store. */
const LARGEST_BACKUP_MIB = 64;

function nameInWords(genre: Genre, [name, text]: Restored["unstored"][number]): string {
  const game = gameIn(name, text);
  const isOwn = new SavedGames(records, genre).owns(name);
  if (game) return isOwn ? say(nameOf(genre, game)) : t("backup.item.game");
  if (isWinRecord(name)) return t("backup.item.win");
  if (isProgramRecord(name)) return t("backup.item.program");
  return t(`backup.item.${[SETTINGS_NAME, PROGRESS_NAME].includes(name) ? name : "other"}`);
}

function inWords(genre: Genre, { added, known, updated, unstored }: Restored): string {
  const counts = new Map<string, number>();
  for (const name of unstored.map((record) => nameInWords(genre, record)))
    counts.set(name, (counts.get(name) ?? 0) + 1);
  const names = [...counts].map(([name, count]) => (count > 1 ? `${name} ×${count}` : name));
  const list = new Intl.ListFormat(language.value).format(names);
  return say(
    unstored.length > 0
      ? message("backup.unstored", { added, known, count: unstored.length, list })
      : message("backup.restored", { added, known }),
    ...(updated > 0 ? [message("backup.updated", { updated })] : []),
  );
}

async function restore(genre: Genre, file: File): Promise<string> {
  const { name } = file;
  if (file.size > LARGEST_BACKUP_MIB << 20)
    return t("backup.too-large", { name, limit: LARGEST_BACKUP_MIB });
  const restored = restoreBackup(records, await file.text().catch(() => ""), [
    mergeGames,
    mergeProgress,
    mergeWins,
  ]);
  if (typeof restored === "string") return t(`backup.${restored}`, { name });
  settings.reload();
  return inWords(genre, restored);
}

export function Backup({ genre, onRestored }: { genre: Genre; onRestored: () => void }): VNode {
  const [isKept, setKept] = useState(false);
  const [outcome, setOutcome] = useState("");
  useEffect(() => void navigator.storage?.persisted?.().then(setKept), []);
  const report = useRef<HTMLParagraphElement>(null);
  // The list above grows with what is restored, and would push the outcome out of sight.
  useEffect(
    () => void (outcome && report.current?.scrollIntoView({ block: "nearest" })),
    [outcome],
  );
  const save = (): void =>
    download(new Blob([writeBackup(records)]), `gridtrace-backup-${today()}.json`);
  return (
    <>
      <hr />
      <p class="note">{t(isKept ? "backup.kept" : "backup.at-risk")}</p>
      {isOnHomeScreen !== undefined && (
        <p class="note">{t(isOnHomeScreen ? "backup.installed" : "backup.installing")}</p>
      )}
      <div class="row">
        <Button label={t("backup.save")} onClick={save} />
        <FileButton
          label={t("backup.restore")}
          onFile={(file) => restore(genre, file).finally(onRestored).then(setOutcome)}
        />
      </div>
      <p ref={report} aria-live="polite" class="note">
        {outcome}
      </p>
    </>
  );
}
