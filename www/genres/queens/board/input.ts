// What pointers and keys do on the chessboard.

import { batch } from "@preact/signals";
import { type Point, distance } from "../../../canvas/geometry";
import type { Press, Stroke } from "../../../canvas/gestures";
import { MARK, type Size, slotOf } from "../../../canvas/slots";
import { message } from "../../../i18n/message";
import { move } from "../../../puzzle/commands/moves";
import { PuzzleState } from "../../../puzzle/state/state";
import { Game, type Place } from "../../../wasm/gridtrace";
import { type Piece, SYMBOLS, isGiven, pieceAt } from "../state/scene";

export function squareAt({ rows }: Size, { x, y }: Point): Place | undefined {
  const isOnBoard = x >= 0 && y >= 0 && x < rows && y < rows;
  return isOnBoard ? ["cell", Math.floor(y), Math.floor(x)] : undefined;
}

/** A setter's piece is given. The engine keeps a player's off what is given. */
function put({ session }: PuzzleState, game: Game, slot: number, piece: Piece): void {
  if (!session.isSetting.value) return game.setMark(slot, MARK[piece]);
  game.setClue(slot, SYMBOLS.empty);
  game.setMark(slot, MARK.empty);
  game.setClue(slot, SYMBOLS[piece]);
}

const isLocked = ({ session }: PuzzleState, slot: number): boolean =>
  !session.isSetting.value && isGiven(session.board.value, slot);

function change(state: PuzzleState, slot: number, piece: Piece): void {
  if (isLocked(state, slot)) state.presenter.say(message("play.given"));
  else move(state, (game) => put(state, game, slot, piece));
}

/** Enter goes from a queen to a block to nothing. */
export function cycleSquare(state: PuzzleState, square: Place): void {
  const board = state.session.board.value;
  const next = { empty: "queen", queen: "blocked", blocked: "empty" } as const;
  change(state, slotOf(board, square), next[pieceAt(board, slotOf(board, square))]);
}

/**
 * A tap puts the piece or lifts it. A drag takes a queen to the last free square that it passes, or
 * paints blocks round the queens, and so never takes one off the board.
 */
export function press(state: PuzzleState, { at, isSecondary, slop }: Press): Stroke | undefined {
  const { session, mode, tool, solver } = state;
  const board = session.board.value;
  const square = squareAt(board, at);
  if (!square) return undefined;
  const start = slotOf(board, square);
  const piece =
    isSecondary !== (mode.value !== "watch" && tool.value === "blocked") ? "blocked" : "queen";
  const [found, isFixed] = [pieceAt(board, start), isLocked(state, start)];
  let isDrag = false;

  const carry = (slot: number): void => {
    if (isFixed || (slot !== start && pieceAt(board, slot) !== "empty")) return;
    session.abandon();
    session.preview((game) => {
      if (found === "queen") put(state, game, start, "empty");
      put(state, game, slot, "queen");
    });
  };
  const paint = (slot: number): void => {
    const wanted = found === "blocked" && !isFixed ? "empty" : "blocked";
    if (pieceAt(board, slot) !== "queen") session.preview((game) => put(state, game, slot, wanted));
  };
  const pass = (slot: number): void => batch(() => (piece === "queen" ? carry : paint)(slot));
  solver.player.pause();
  pass(start);

  return {
    move(to) {
      const passed = squareAt(board, to);
      isDrag ||=
        distance(at, to) > slop && (found === "queen" || String(passed) !== String(square));
      if (isDrag && passed) pass(slotOf(board, passed));
    },
    end() {
      if (isDrag && session.isStroking.value) return move(state);
      batch(() => {
        session.abandon();
        if (!isDrag || isFixed) change(state, start, found === piece ? "empty" : piece);
      });
    },
    cancel: () => session.abandon(),
  };
}
