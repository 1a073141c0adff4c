// A saved game in a list: a small picture, its name, its size and its grade.

import type { ComponentChildren, VNode } from "preact";
import { say, t } from "../../i18n";
import type { BoardSnapshot } from "../../wasm/gridtrace";
import type { Shape } from "../state/genre";
import { nameOf } from "../state/names";
import type { SavedGame } from "../state/saved-games";
import type { GenrePage } from "./page";
import { Picture } from "./picture";
import "./summary.css";

/** "7×7", or "7×7 honeycomb". */
export function sizeInWords(genre: GenrePage, { width, height, kind }: Shape): string {
  return `${width}×${height}${kind ? ` ${genre.nameOfKind?.(kind) ?? kind}` : ""}`;
}

interface Props {
  genre: GenrePage;
  record: SavedGame;
  board: BoardSnapshot;
  /** A further line. */
  children?: ComponentChildren;
}

export function Summary({ genre, record, board, children }: Props): VNode {
  const [name, shape] = [nameOf(genre, record), genre.shapeOf(board)];
  const namesKind = name.key === genre.titleOf?.(record.route)?.key;
  const size = sizeInWords(genre, namesKind ? { ...shape, kind: undefined } : shape);
  return (
    <span class="game-summary">
      <Picture genre={genre} scene={{ board, colours: record.colours }} />
      <span>
        <b>{say(name)}</b>{" "}
        <small>{record.grade ? `${size} · ${t(`grade.${record.grade}`)}` : size}</small> {children}
      </span>
    </span>
  );
}
