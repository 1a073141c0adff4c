// What a screen reader hears about a cell.

import { MARK, markOf, rowAndColumn, slotOf } from "../../../canvas/slots";
import { type Topology, topologyOf } from "../../../canvas/topology";
import { t } from "../../../i18n";
import type { Scene } from "../../../puzzle/state/scene";
import { hasFlag } from "../../../puzzle/state/snapshot";
import { BoardFlag, type Place } from "../../../wasm/gridtrace";
import { numeral } from "../state/snapshot";

/** Which way a side faces, as on a clock. */
function hourOf(shape: Topology, cell: Place, side: Place): number {
  const corners = shape.outline(cell);
  const index = shape.sides(cell).map(String).indexOf(String(side));
  const [from, to] = [corners[index], corners[index + 1] ?? corners[0]];
  const angle = from && to ? Math.atan2(to.y - from.y, to.x - from.x) : 0;
  return (Math.round((6 * angle) / Math.PI + 0.02) + 12) % 12 || 12;
}

/** `side` is the one that the cursor is turned to, on a board that is not square. */
export function describeCell({ board, solver }: Scene, cell: Place, side = cell): string {
  const shape = topologyOf(board);
  const markAt = (place: Place): string => {
    const slot = slotOf(board, place);
    const [own, solved] = [markOf(board.slots[slot]), markOf(solver?.[slot])];
    const mark = t(`mark.${MARK[own || solved]}`);
    return own || !solved ? mark : t("board.solvers", { mark });
  };
  const marks = shape.sides(cell).map(markAt);
  const index = slotOf(board, cell);
  const [clue = ".", slot] = [board.clues[index], board.slots[index]];
  const state = hasFlag(slot, BoardFlag.Wrong)
    ? "broken"
    : hasFlag(slot, BoardFlag.Met)
      ? "met"
      : "open";
  const parts = [
    t(clue === "." ? "board.no-clue" : `board.clue.${state}`, { clue: numeral(clue) }),
    ...(markOf(slot) ? [markAt(cell)] : []),
  ];
  if (board.patch) {
    const slots = shape.sides(cell).map((each) => slotOf(board, each));
    const count = (mark: MARK): number =>
      slots.filter((at) => (markOf(board.slots[at]) || markOf(solver?.[at])) === mark).length;
    return t("board.face", {
      face: index + 1,
      clue: parts.join(", "),
      sides: marks.length,
      lines: count(MARK.line),
      crosses: count(MARK.cross),
      hour: hourOf(shape, cell, side),
      mark: markAt(side),
    });
  }
  const [top = "", right = "", bottom = "", left = ""] = marks;
  return t("board.cell", {
    ...rowAndColumn(cell),
    clue: parts.join(", "),
    top,
    right,
    bottom,
    left,
  });
}
