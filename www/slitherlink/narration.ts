// The sentence under the board, for the solver's step or else for the state of the game.

import { formatDuration, formatNumber, knows, say, t } from "../i18n";
import { button } from "../ui/controls";
import { el } from "../ui/dom";
import { isBlank } from "./opening";
import { FLAG, type Sheet, hasFlag } from "./sheet";
import { solve } from "./solve";
import type { Workspace } from "./workspace";

/** A link to the technique's page, if it has one. */
export function techniqueLinks(reason: string): HTMLElement[] {
  const key = `technique.${reason}.title`;
  return knows(key) ? [el("a", { href: `#/techniques/${reason}` }, t(key))] : [];
}

/** The first broken rule that the board shows. */
function faultOf({ slots, badDots, rows, cols }: Sheet): string | undefined {
  const wrong = (slot: number): boolean => hasFlag(slot, FLAG.wrong);
  const [dot, cell] = [badDots[0], slots.findIndex(wrong)];
  if (dot)
    return t("play.bad-dot", {
      row: Math.min(dot[0] + 1, rows),
      column: Math.min(dot[1] + 1, cols),
    });
  if (slots.subarray(rows * cols).some(wrong)) return t("play.early-loop");
  if (cell < 0) return undefined;
  return t("play.bad-clue", { row: Math.floor(cell / cols) + 1, column: (cell % cols) + 1 });
}

function describeGame({ desk, verdicts, stage: { status } }: Workspace): void {
  const { sheet, record } = desk;
  const fault = faultOf(sheet);
  if (sheet.solved) status.say(t("play.won", { time: formatDuration(record.seconds) }), "solution");
  else if (desk.editing && verdicts.analysed) status.say(say(verdicts.analysed[0]));
  else if (desk.editing) status.say(t(isBlank(desk.game) ? "edit.blank" : "edit.going"));
  else if (fault) status.say(fault, "conflict");
  else if (sheet.inTrial) status.say(t("play.trial"), "guess");
  else status.say(t(sheet.marked ? "play.going" : "play.welcome"));
}

function describeEnd(workspace: Workspace): void {
  const { desk, verdicts } = workspace;
  const { player, status } = workspace.stage;
  const { solutions, step } = player.moment;
  const clueVerdict = verdicts.solved?.verdict;
  const marksToBlame = desk.sheet.marked && clueVerdict !== "none";
  const none = !marksToBlame ? "end.none" : clueVerdict ? "end.marks" : "end.none-from-marks";
  const ending = t(solutions > 0 ? "end.all" : none, { count: formatNumber(solutions) });
  const cause =
    step?.kind === "conflict" || step?.kind === "solution" ? `${say(step.sentence)} ` : "";
  const recall =
    solutions > 0 && step?.kind !== "solution"
      ? [button(t("end.show", { count: solutions }), () => solve(workspace))]
      : [];
  status.say(cause + ending, solutions > 0 ? "solution" : "conflict", ...recall);
}

function narrate(workspace: Workspace): void {
  const { stage } = workspace;
  const { atEnd, step } = stage.player.moment;
  if (atEnd) describeEnd(workspace);
  else if (step) stage.narrate(...(stage.player.playing ? [] : techniqueLinks(step.reason)));
  else describeGame(workspace);
}

/** Narrates every move, and the workbench's finding unless something else has been said since. */
export function keepNarrating(workspace: Workspace): void {
  const { stage, verdicts } = workspace;
  stage.player.changed.on(() => narrate(workspace));
  verdicts.changed.on(() => stage.status.text === t("edit.going") && narrate(workspace));
}
