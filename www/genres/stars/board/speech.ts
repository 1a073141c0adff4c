// A cell and a guess, in words.

import { MARK, markOf, rowAndColumn, slotOf } from "../../../canvas/slots";
import { say } from "../../../i18n";
import { type Message, message } from "../../../i18n/message";
import type { Scene } from "../../../puzzle/state/scene";
import { hasFlag } from "../../../puzzle/state/snapshot";
import { BoardFlag, type Mark, type Place } from "../../../wasm/gridtrace";
import { NO_REGION, markIn, regionAt } from "../state/board";

export function describeCell(scene: Scene, cell: Place): string {
  const { board } = scene;
  const [slot, region, where] = [slotOf(board, cell), regionAt(board, cell), rowAndColumn(cell)];
  if (region === NO_REGION) return say(message("star-board.cell.outside", where));
  const [own, shown] = [board.slots[slot], markIn(scene, slot)];
  const name = message(`mark.${MARK[shown]}`);
  const mark = shown === markOf(own) ? name : message("board.solvers", { mark: name });
  const open = [...board.clues].filter((it, at) => it === region && !markIn(scene, at)).length;
  return say(
    message("star-board.cell", { ...where, region, mark, open }),
    ...(hasFlag(own, BoardFlag.Wrong) ? [message("star-board.cell.broken")] : []),
  );
}

export function describeGuess(cell: Place, mark: Mark): Message {
  const edge = message("place.cell", rowAndColumn(cell));
  return message("tree.guess", { mark: message(`mark.${mark}`), edge });
}
