// A saved game in a list: a small picture, its name, its size and its grade.

import type { ComponentChildren, VNode } from "preact";
import { say, t } from "../../../i18n";
import type { BoardSnapshot } from "../../../wasm/gridtrace";
import { Picture } from "../board/picture";
import { nameOf } from "../state/examples";
import type { SavedGame } from "../state/saved-games";
import { patchOf } from "../state/snapshot";
import { sizeInWords } from "../tilings/names";
import "./summary.css";

interface Props {
  record: SavedGame;
  board: BoardSnapshot;
  /** A further line. */
  children?: ComponentChildren;
}

export function Summary({ record, board, children }: Props): VNode {
  const [name, { width, height, tiling }] = [nameOf(record), patchOf(board)];
  const size = name.key === `tilings.${tiling}` ? `${width}×${height}` : sizeInWords(board);
  return (
    <span class="game-summary">
      <Picture scene={{ board }} />
      <span>
        <b>{say(name)}</b>{" "}
        <small>{record.grade ? `${size} · ${t(`grade.${record.grade}`)}` : size}</small> {children}
      </span>
    </span>
  );
}
