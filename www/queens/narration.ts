// The sentence under the board, for the solver's step or else for the user's own board.

import { formatNumber, say, t } from "../i18n";
import { button } from "../ui/controls";
import { advise } from "./advice";
import type { Workspace } from "./desk";

function describeSetup(workspace: Workspace): void {
  const { status } = workspace.stage;
  const { size, path, queens, clash, isSolved } = workspace.desk.setup;
  if (isSolved) return status.say(t("queens.solved-by-hand"), "solution");
  if (clash) return status.say(say(clash), "conflict");
  if (path === String(size)) return status.say(t("chess.welcome", { size }));
  const ask = button(t("chess.ask"), () => advise(workspace, false));
  status.say(t("chess.going", { queens, size }), "plain", ask);
}

function describeEnd({ desk, stage: { player, status } }: Workspace): void {
  const { size, path } = desk.setup;
  const { solutions } = player.moment;
  if (solutions > 0)
    return status.say(t("end.all", { count: formatNumber(solutions) }), "solution");
  const key = path === String(size) ? "queens.no-solution" : "queens.no-completion";
  status.say(t("chess.end-none", { reason: t(key, { size }) }), "conflict");
}

export function narrate(workspace: Workspace): void {
  const { desk, stage } = workspace;
  const { atEnd, step } = stage.player.moment;
  if (!step) describeSetup(workspace);
  else if (desk.setup.clash) stage.narrate();
  else if (desk.strategy === "repair" && (step.kind === "solution" || step.reason === "gave-up")) {
    stage.narrate(button(t("chess.reseed"), () => desk.choose("repair", desk.seed + 1)));
  } else if (atEnd) describeEnd(workspace);
  else stage.narrate();
}
