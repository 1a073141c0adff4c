// The puzzles of a text that holds several, or of several files, to choose from.

import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { say, t } from "../../../i18n";
import { Button } from "../../../ui/controls";
import { Dialog } from "../../../ui/overlays";
import type { Imported, Listed } from "../../../wasm/gridtrace";
import { Picture } from "../board/picture";
import { boardAt } from "../state/engine";
import { sizeInWords } from "../tilings/names";
import "./picker.css";

/** So many are drawn at first, and so many more at each press. */
const PAGE = 12;

/** A picture is read only once it is picked, since its reading has to be reviewed. */
export type Pickable = Listed | File;

interface Props {
  listed: Pickable[];
  /** The one that was picked last time. */
  last?: number;
  onPick: (imported: Imported, index: number) => void;
  onPicture: (file: File) => unknown;
}

interface ChoiceProps {
  imported: Imported;
  name: string;
  isLast: boolean;
  onPick: () => void;
}

function Choice({ imported, name, isLast, onPick }: ChoiceProps): VNode {
  const board = useMemo(() => boardAt(imported.position), [imported]);
  return (
    <button type="button" aria-current={isLast} autofocus={isLast} onClick={onPick}>
      <Picture scene={{ board }} />
      <b>{imported.title ?? name}</b> <small>{sizeInWords(board)}</small>
    </button>
  );
}

export function Picker({ listed, last, onPick, onPicture }: Props): VNode {
  const [length, setLength] = useState(PAGE * Math.ceil(((last ?? 0) + 2) / PAGE));
  return (
    <Dialog title={t("picker.title", { count: listed.length })}>
      <ul class="picker">
        {listed.slice(0, length).map((entry, index) => {
          const name = t("picker.number", { number: index + 1 });
          if (entry instanceof File)
            return (
              <li key={index}>
                <button type="button" onClick={() => onPicture(entry)}>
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
