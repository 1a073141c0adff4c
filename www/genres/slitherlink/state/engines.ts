// Square boards and the other tilings have a build of the engine each, with the same bindings. A
// route, a position and a saved game all begin with their tiling's name, unless it is square.

import type { EngineName, TaskRunner } from "../../../engine/protocol";
import type { Services } from "../../../platform/services";
import { type BoardSnapshot, Game, readRoute, watchSlitherlink } from "../../../wasm/gridtrace";
import type * as Tilings from "../../../wasm/tilings/gridtrace";

const SQUARES = { Game, readRoute, watchSlitherlink };
let tilings: typeof Tilings | undefined;

export const isTiled = (text: unknown): boolean =>
  typeof text === "string" && /^[a-z]{3}/.test(text);

export function supplyTilings(bindings: typeof Tilings): void {
  tilings = bindings;
}

/** The tilings' bindings if a text needs them, or a run came from them, and else these. */
export function orTiled<Bindings>(
  subject: string | object,
  squares: Bindings,
): Bindings | typeof Tilings {
  if (!isTiled(subject) && !(tilings && subject instanceof tilings.Run)) return squares;
  if (!tilings) throw new Error("A tiled board was opened before its engine had come.");
  return tilings;
}

/** Whether the build that a text needs has come. */
export const canOpen = (text: string): boolean => !isTiled(text) || !!tilings;

export const engineFor = (text: string): typeof SQUARES => orTiled(text, SQUARES);

export const gameAt = (position: string): Game => new (engineFor(position).Game)(position);

/** A position as it is, with no setting's help. */
export function boardAt(position: string): BoardSnapshot {
  const game = gameAt(position);
  const board = game.snapshot(false, false);
  game.free();
  return board;
}

/** Which argument of a task names its board or tiling, where it is not the first. -1 is none. */
const BOARD_ARGUMENTS: Record<PropertyKey, number> = { generate: 5, practise: -1, pose: -1 };

/** Workers that pass a task on to the tilings' build when it is about a tiled board. */
export function onAnyTiling(worker: Services["worker"]): Services["worker"] {
  return <Name extends EngineName>(name: Name): TaskRunner<Name> => {
    const squares = worker(name);
    let tiled: TaskRunner<Name> | undefined;
    return {
      run(starter, args, options) {
        const board = (args as unknown[])[BOARD_ARGUMENTS[starter] ?? 0];
        const runner = isTiled(board) ? (tiled ??= worker("tilings" as Name)) : squares;
        return runner.run(starter, args, options);
      },
      end: () => [squares, tiled].forEach((runner) => runner?.end()),
    };
  };
}
