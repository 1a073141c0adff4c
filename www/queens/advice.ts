// "Can this still be completed?" and `Hint`, both about the user's own board.

import { say, t } from "../i18n";
import { button } from "../ui/controls";
import { type QueensAdvice, markQueens } from "../wasm/gridtrace";
import type { Desk, Workspace } from "./desk";

function follow(desk: Desk, { place, lift }: QueensAdvice): void {
  let { setup } = desk;
  for (const [, row, col] of lift) setup = markQueens(setup.path, row, col, "empty");
  desk.commit(place ? markQueens(setup.path, place[1], place[2], "queen") : setup);
}

export async function advise(workspace: Workspace, wantsHint: boolean): Promise<void> {
  const { desk, stage, picture, worker } = workspace;
  const { player } = stage;
  if (player.moment.position > 0) player.seek(0);
  const advice = await stage.activity.during(t("activity.checking"), (options) => {
    // Whatever moves the board on makes the answer stale.
    const stop = (): void => stage.activity.cancel();
    const answered = new AbortController();
    player.changed.on(stop, answered.signal);
    return worker
      .run<QueensAdvice>(["adviseQueens", desk.setup.path, wantsHint], options)
      .finally(() => answered.abort());
  });
  picture.showAdvice(advice);
  const isMove = advice.place !== null || advice.lift.length > 0;
  const tone = isMove ? "hint" : advice.canBeCompleted ? "solution" : "conflict";
  const actions = isMove ? [button(t("chess.follow"), () => follow(desk, advice))] : [];
  stage.status.say(say(advice.sentence), tone, ...actions);
}
