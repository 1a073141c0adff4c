// The saved games, each with a small picture, its grade and its progress.

import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { language, t } from "../../../i18n";
import { formatDuration } from "../../../i18n/message";
import { Button } from "../../../ui/controls";
import { closeDialog } from "../../../ui/overlays";
import type { BoardSnapshot } from "../../../wasm/gridtrace";
import { openSaved } from "../commands/opening";
import { Summary } from "../parts/summary";
import { resume } from "../state/open-game";
import type { SavedGame } from "../state/saved-games";
import type { SlitherlinkState } from "../state/state";

/** So many are drawn at first, and so many more at each press. */
const PAGE = 8;

interface Props {
  state: SlitherlinkState;
  saved: SavedGame[];
  onDeleted: () => void;
}

function progressOf(
  { draft, seconds }: SavedGame,
  { solved, marked, shareMet }: BoardSnapshot,
): string {
  if (draft) return t("recent.draft");
  if (solved)
    return t(seconds > 0 ? "recent.solved" : "recent.finished", {
      time: formatDuration(Math.max(1, seconds)),
    });
  return marked
    ? t("recent.going", { percent: Math.floor(100 * shareMet) })
    : t("recent.untouched");
}

function Entry({
  state,
  record,
  onDeleted,
}: Omit<Props, "saved"> & { record: SavedGame }): VNode | null {
  const { games } = state.session;
  const board = useMemo(
    () => resume(games, [record])?.game.snapshot(!record.draft, false),
    [record],
  );
  if (!board) return null;
  // It is read again, since another tab may have moved on since the list was made.
  const reopen = (): void => {
    const opened = resume(games, [games.load(record.id)]);
    if (!opened) return onDeleted();
    closeDialog();
    openSaved(state, opened);
  };
  const remove = (): void => {
    if (!confirm(t("recent.confirm"))) return;
    games.remove(record.id);
    onDeleted();
  };
  const when = new Date(record.savedAt).toLocaleDateString(language.value, { dateStyle: "medium" });
  return (
    <li>
      <button type="button" class="saved" onClick={reopen}>
        <Summary record={record} board={board}>
          <small>
            {progressOf(record, board)} · <time>{when}</time>
          </small>
        </Summary>
      </button>
      {record.id === state.session.record.value.id ? (
        <small>{t("recent.open")}</small>
      ) : (
        <Button label={t("recent.delete")} icon="close" look="bare" onClick={remove} />
      )}
    </li>
  );
}

function List({ saved, ...rest }: Props): VNode {
  const [length, setLength] = useState(PAGE);
  return (
    <>
      <ul class="games">
        {saved.slice(0, length).map((record) => (
          <Entry key={record.id} record={record} {...rest} />
        ))}
      </ul>
      {saved.length > length && (
        <Button label={t("recent.more")} onClick={() => setLength(length + PAGE)} />
      )}
    </>
  );
}

/** Puzzles that were only looked at are kept apart, folded away. */
export function SavedList({ saved, ...rest }: Props): VNode {
  const [showsUntouched, setShowsUntouched] = useState(false);
  const [begun, untouched] = [true, false].map((wanted) =>
    saved.filter((record) => record.begun === wanted),
  ) as [SavedGame[], SavedGame[]];
  return (
    <>
      <h3>{t("recent.title")}</h3>
      {begun.length > 0 ? <List saved={begun} {...rest} /> : <p class="note">{t("recent.none")}</p>}
      {untouched.length > 0 && (
        <details onToggle={({ currentTarget }) => setShowsUntouched(currentTarget.open)}>
          <summary>{t("recent.opened", { count: untouched.length })}</summary>
          {showsUntouched && <List saved={untouched} {...rest} />}
        </details>
      )}
    </>
  );
}
