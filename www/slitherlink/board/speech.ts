// What a screen reader hears about a cell.

import { ARROWS } from "../../canvas/cursor";
import { MARK, markOf, slotOf } from "../../canvas/slots";
import { t } from "../../i18n";
import { BoardFlag, type Place } from "../../wasm/gridtrace";
import type { Scene } from "../state/scene";
import { hasFlag } from "../state/snapshot";
import { sideOf } from "./input";

export function describeCell({ board, solver }: Scene, cell: Place): string {
  const markAt = (place: Place): string => {
    const slot = slotOf(board, place);
    const [own, solved] = [markOf(board.slots[slot]), markOf(solver?.[slot])];
    const mark = t(`mark.${MARK[own || solved]}`);
    return own || !solved ? mark : t("board.solvers", { mark });
  };
  const [top = "", right = "", bottom = "", left = ""] = Object.values(ARROWS).map((arrow) =>
    markAt(sideOf(cell, arrow)),
  );
  const index = slotOf(board, cell);
  const [clue = ".", slot] = [board.clues[index], board.slots[index]];
  const state = hasFlag(slot, BoardFlag.Wrong)
    ? "broken"
    : hasFlag(slot, BoardFlag.Met)
      ? "met"
      : "open";
  const parts = [
    t(clue === "." ? "board.no-clue" : `board.clue.${state}`, { clue }),
    ...(markOf(slot) ? [markAt(cell)] : []),
  ];
  return t("board.cell", {
    row: cell[1] + 1,
    column: cell[2] + 1,
    clue: parts.join(", "),
    top,
    right,
    bottom,
    left,
  });
}
