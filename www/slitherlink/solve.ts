// `Solve`: the exact verdict from the user's marks, drawn over them without changing them.

import { t } from "../i18n";
import { button } from "../ui/controls";
import type { Solved } from "../wasm/gridtrace";

import { type Workspace, ask } from "./workspace";

function hideButton({ stage: { player } }: Workspace): HTMLElement {
  return button(t("solve.hide"), () => player.seek(player.moment.position));
}

function showSolutions(workspace: Workspace, { verdict, solutions }: Solved, suffix: string): void {
  const { picture, stage } = workspace;
  const [solver, rival] = solutions;
  const show = (one?: Uint8Array, other?: Uint8Array): void =>
    picture.show({ solver: one, rival: other, spotlight: { kind: "solution" } });
  const choices = [
    button(t("solve.first"), () => show(solver)),
    button(t("solve.second"), () => show(rival)),
    button(t("solve.both"), () => show(solver, rival)),
  ];
  show(solver, rival);
  const actions = [...(rival ? choices : []), hideButton(workspace)];
  stage.status.say(t(`solve.${verdict}${suffix}`), rival ? "guess" : "solution", ...actions);
}

export async function solve(workspace: Workspace): Promise<void> {
  const { desk, picture, stage } = workspace;
  const decide = (position: string): Promise<Solved> =>
    ask(workspace, t("activity.solving"), ["solve", position]);
  const [position, bare] = [desk.game.position(false), desk.game.barePosition()];
  const ofClues = await decide(bare);
  const ofMarks =
    position === bare || ofClues.verdict === "none" ? ofClues : await decide(position);
  if (ofMarks.verdict !== "none") {
    showSolutions(workspace, ofMarks, ofMarks.verdict === ofClues.verdict ? "" : ".by-marks");
    return;
  }
  picture.show({});
  if (ofClues.verdict === "none") return stage.status.say(t("solve.none"), "conflict");
  const ignoreMarks = button(t("solve.ignore-marks"), () => showSolutions(workspace, ofClues, ""));
  stage.status.say(t("solve.none.by-marks"), "conflict", ignoreMarks);
}
