// The saved games, each with a small picture, its grade and its progress.

import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { language, say, t } from "../../i18n";
import { formatDuration } from "../../i18n/message";
import { Button } from "../../ui/controls";
import { closeDialog } from "../../ui/overlays";
import type { BoardSnapshot } from "../../wasm/gridtrace";
import { openSaved } from "../commands/opening";
import type { PageState } from "../parts/page";
import { Summary } from "../parts/summary";
import { nameOf } from "../state/names";
import { resume } from "../state/open-game";
import { type SavedGame, isFromBackup } from "../state/saved-games";

/** So many are drawn at first, and so many more at each press. */
const PAGE = 8;
import { noteWin } from "../state/wins";

interface Props {
  state: PageState;
  saved: SavedGame[];
  onChanged: () => void;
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

/** What tells a game from others with the same clues, if there are any. */
function versionOf(record: SavedGame, saved: SavedGame[]): string | undefined {
  const versions = saved
    .filter(({ route, begun }) => route === record.route && begun === record.begun)
    .sort((one, other) => one.revision - other.revision || one.id.localeCompare(other.id));
  if (versions.length < 2) return undefined;
  return t(isFromBackup(record) ? "recent.version.restored" : "recent.version", {
    number: versions.indexOf(record) + 1,
    count: versions.length,
    time: new Date(record.savedAt).toLocaleTimeString(language.value, { timeStyle: "short" }),
  });
}

type EntryProps = Props & { record: SavedGame };

/** It keeps the game's place, and its button lies away from Delete, where a second tap would land. */
function Deleted({ state, record, onChanged }: EntryProps): VNode {
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) row.current?.querySelector("button")?.focus();
  }, []);
  const bringBack = (): void => {
    state.session.games.bringBack(record.id);
    onChanged();
  };
  return (
    <li ref={row} class="deleted">
      <Button label={t("recent.bring-back")} onClick={bringBack} />
      <span class="note">{t("recent.deleted", { name: say(nameOf(state.genre, record)) })}</span>
    </li>
  );
}

function Entry({ state, record, saved, onChanged }: EntryProps): VNode | null {
  const { games } = state.session;
  const board = useMemo(
    () => resume(games, [record])?.game.snapshot(!record.draft, false),
    [record],
  );
  if (!board) return null;
  // It is read again, since another tab may have moved on since the list was made.
  const reopen = (): void => {
    const opened = resume(games, [games.load(record.id)]);
    if (!opened) return onChanged();
    closeDialog();
    openSaved(state, opened);
  };
  const remove = (): void => {
    noteWin(games.records, state.genre, record);
    games.remove(record.id);
    onChanged();
  };
  const when = new Date(record.savedAt).toLocaleDateString(language.value, { dateStyle: "medium" });
  return (
    <li>
      <button type="button" class="saved" onClick={reopen}>
        <Summary genre={state.genre} record={record} board={board}>
          <small>
            {progressOf(record, board)} · <time>{when}</time>
          </small>{" "}
          <small>{versionOf(record, saved)}</small>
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

function List({ listed, ...rest }: Props & { listed: SavedGame[] }): VNode {
  const [length, setLength] = useState(PAGE);
  return (
    <>
      <ul class="games">
        {listed.slice(0, length).map((record) => {
          const Row = rest.saved.includes(record) ? Entry : Deleted;
          return <Row key={record.id} record={record} {...rest} />;
        })}
      </ul>
      {listed.length > length && (
        <Button label={t("recent.more")} onClick={() => setLength(length + PAGE)} />
      )}
    </>
  );
}

/** Puzzles that were only looked at are kept apart, folded away. */
export function SavedList(props: Props): VNode {
  const deleted = useMemo(() => props.state.session.games.deleted(), [props.saved]);
  const all = [...props.saved, ...deleted].sort((one, other) => other.savedAt - one.savedAt);
  const [showsUntouched, setShowsUntouched] = useState(false);
  const [begun, untouched] = [true, false].map((wanted) =>
    all.filter((record) => record.begun === wanted),
  ) as [SavedGame[], SavedGame[]];
  return (
    <>
      <h3>{t("recent.title")}</h3>
      {begun.length > 0 ? (
        <List listed={begun} {...props} />
      ) : (
        <p class="note">{t("recent.none")}</p>
      )}
      {untouched.length > 0 && (
        <details onToggle={({ currentTarget }) => setShowsUntouched(currentTarget.open)}>
          <summary>{t("recent.opened", { count: untouched.length })}</summary>
          {showsUntouched && <List listed={untouched} {...props} />}
        </details>
      )}
    </>
  );
}
