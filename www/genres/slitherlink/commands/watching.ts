// The modes, the solver's run, and Solve.

import { batch } from "@preact/signals";
import { message } from "../../../i18n/message";
import type { Player } from "../../../player/player";
import { action, sentence } from "../../../player/sentence";
import type { Mode } from "../../../shell/view";
import type { Solved } from "../../../wasm/gridtrace";
import { GENRE, gameAt } from "../state/engine";
import type { RunStart } from "../state/solver-session";
import type { SlitherlinkState } from "../state/state";

export function chooseMode(
  { mode, presenter, solver, technique }: SlitherlinkState,
  chosen: Mode,
): void {
  batch(() => {
    presenter.clear();
    solver.player.pause();
    if (chosen !== mode.value) technique.value = undefined;
    mode.value = chosen;
  });
}

export function drive(
  { presenter, solver }: SlitherlinkState,
  command: (player: Player) => void,
): void {
  presenter.clear();
  command(solver.player);
}

export function watch(state: SlitherlinkState, start: Partial<RunStart>, step = 0): void {
  batch(() => {
    chooseMode(state, "watch");
    state.solver.begin(start, step);
  });
}

const VIEWS = ["both", "first", "second"] as const;

function showSolutions(state: SlitherlinkState, solved: Solved, byMarks: boolean, turn = 0): void {
  const { presenter, solver } = state;
  const [first, second] = solved.solutions;
  const [view, next] = [VIEWS[turn % VIEWS.length], VIEWS[(turn + 1) % VIEWS.length]];
  const verdict = message(`solve.${solved.verdict}${byMarks ? ".by-marks" : ""}`);
  const hide = action("solve.hide", () => presenter.clear());
  const another = action(`solve.show.${next}`, () =>
    showSolutions(state, solved, byMarks, turn + 1),
  );
  presenter.show({
    sentence: second
      ? sentence([verdict, message(`solve.showing.${view}`)], "guess", another, hide)
      : sentence(verdict, "solution", hide),
    overlay: {
      board: solver.board.value,
      solver: view === "second" ? second : first,
      rival: view === "both" ? second : undefined,
      spotlight: { kind: "solution" },
    },
  });
}

/** The exact verdict from the marks that the run starts with, drawn over them. */
export function solve(state: SlitherlinkState): Promise<void> {
  const { presenter, solver, tools, verdicts, session } = state;
  const { position } = solver.start.value;
  const bare = gameAt(position).barePosition();
  return presenter.ask(
    message("activity.solving"),
    async (options) => {
      const known = bare === session.barePosition.value ? verdicts.solved.value : undefined;
      const ofClues = known ?? (await tools.run("solve", [GENRE, bare], options));
      const isSame = position === bare || ofClues.verdict === "none";
      return [
        ofClues,
        isSame ? ofClues : await tools.run("solve", [GENRE, position], options),
      ] as const;
    },
    ([ofClues, ofMarks]) => {
      if (ofMarks.verdict !== "none")
        return showSolutions(state, ofMarks, ofMarks.verdict !== ofClues.verdict);
      const ignore = action("solve.ignore-marks", () => showSolutions(state, ofClues, false));
      presenter.show({
        sentence:
          ofClues.verdict === "none"
            ? sentence(message("solve.none"), "conflict")
            : sentence(message("solve.none.by-marks"), "conflict", ignore),
        overlay: { board: solver.board.value },
      });
    },
  );
}
