// The puzzles of a text that holds several, or of several files, to choose from.

import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { say, t } from "../../i18n";
import { inbox } from "../../platform/inbox";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/overlays";
import type { Imported, Listed } from "../../wasm/gridtrace";
import type { GenrePage } from "../parts/page";
import { Picture } from "../parts/picture";
import { sizeInWords } from "../parts/summary";
import { boardAt } from "../state/snapshot";
import "./picker.css";

/** So many are drawn at first, and so many more at each press. */
const PAGE = 12;

/** A picture is read only once it is picked, since its reading has to be reviewed. */
export type Pickable = Listed | File;

interface Props {
  genre: GenrePage;
  listed: Pickable[];
  /** The one that was picked last time. */
  last?: number;
  onPick: (imported: Imported, index: number) => void;
}

interface ChoiceProps {
  genre: GenrePage;
  imported: Imported;
  name: string;
  isLast: boolean;
  onPick: () => void;
}

function Choice({ genre, imported, name, isLast, onPick }: ChoiceProps): VNode {
  const board = useMemo(() => boardAt(genre, imported.position), [imported]);
  return (
    <button type="button" aria-current={isLast} autofocus={isLast} onClick={onPick}>
      <Picture genre={genre} scene={{ board }} />
      <b>{imported.title ?? name}</b> <small>{sizeInWords(genre, genre.shapeOf(board))}</small>
    </button>
  );
}

export function Picker({ genre, listed, last, onPick }: Props): VNode {
  const [length, setLength] = useState(PAGE * Math.ceil(((last ?? 0) + 2) / PAGE));
  return (
    <Dialog title={t("picker.title", { count: listed.length })}>
      <ul class="picker">
        {listed.slice(0, length).map((entry, index) => {
          const name = t("picker.number", { number: index + 1 });
          if (entry instanceof File)
            return (
              <li key={index}>
                <button type="button" onClick={() => (inbox.value = { content: entry })}>
                  <b>{entry.name}</b> <small>{t("picker.picture")}</small>
                </button>
              </li>
            );
          return "refusal" in entry ? (
            <li key={index} class="note refused">
              <b>{name}</b> {say(entry.refusal)}
            </li>
          ) : (
            <li key={index}>
              <Choice
                genre={genre}
                imported={entry}
                name={name}
                isLast={index === last}
                onPick={() => onPick(entry, index)}
              />
            </li>
          );
        })}
      </ul>
      {listed.length > length && (
        <Button label={t("recent.more")} onClick={() => setLength(2 * length)} />
      )}
    </Dialog>
  );
}
