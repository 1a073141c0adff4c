// What is true of how long the games are kept, and a backup of everything as one file.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { restoreBackup, writeBackup } from "../../../platform/backup";
import { records, settings } from "../../../platform/browser";
import { download } from "../../../platform/download";
import { mergeProgress } from "../../../progress/progress";
import { Button, FileButton } from "../../../ui/controls";
import { mergeGames } from "../state/saved-games";

/** Far more than any browser would store. */
const LARGEST_BACKUP_MIB = 64;

async function restore(file: File): Promise<string> {
  const { name } = file;
  if (file.size > LARGEST_BACKUP_MIB << 20)
    return t("backup.too-large", { name, limit: LARGEST_BACKUP_MIB });
  const restored = restoreBackup(records, await file.text().catch(() => ""), [
    mergeGames,
    mergeProgress,
  ]);
  if (typeof restored === "string") return t(`backup.${restored}`, { name });
  settings.reload();
  return t("backup.restored", restored);
}

export function Backup({ onRestored }: { onRestored: () => void }): VNode {
  const [isKept, setKept] = useState(false);
  const [outcome, setOutcome] = useState("");
  useEffect(() => void navigator.storage?.persisted?.().then(setKept), []);
  const save = (): void => {
    const day = new Date().toISOString().slice(0, 10);
    download(new Blob([writeBackup(records)]), `gridtrace-backup-${day}.json`);
  };
  return (
    <>
      <hr />
      <p class="note">{t(isKept ? "backup.kept" : "backup.at-risk")}</p>
      <div class="row">
        <Button label={t("backup.save")} onClick={save} />
        <FileButton
          label={t("backup.restore")}
          onFile={(file) => restore(file).then(setOutcome).then(onRestored)}
        />
      </div>
      <p aria-live="polite" class="note">
        {outcome}
      </p>
    </>
  );
}
