// The setter's panel: what the draft leaves open, what clashes or is spare, and one click to mend it.

import { MARK, slotOf } from "../board/slots";
import { reasonOf } from "../engine/refusal";
import { settings } from "../app/settings";
import { say, t } from "../i18n";
import { button, checkbox } from "../ui/controls";
import { type Child, el, note, panel, present, setText } from "../ui/dom";
import { withMenu } from "../ui/overlays";
import { type Analysis, Game, type Made } from "../wasm/gridtrace";
import { gradeControls, randomSeed } from "./new-puzzle";
import type { Overlay } from "./picture";
import { type Workspace, ask } from "./workspace";

function overlayOf({ desk: { sheet } }: Workspace, analysis: Analysis): Overlay {
  if (analysis.verdict === "none") return { wrong: analysis.clash };
  if (analysis.verdict === "unique") return { spare: analysis.removable };
  const solver = new Uint8Array(sheet.slots.length);
  for (const edge of analysis.lines) solver[slotOf(sheet, edge)] = MARK.line;
  for (const edge of analysis.crosses) solver[slotOf(sheet, edge)] = MARK.cross;
  return { solver, area: analysis.undecided };
}

async function thinOut(workspace: Workspace): Promise<void> {
  const { desk, stage } = workspace;
  const before = desk.sheet.clues;
  const position = await ask<string>(workspace, t("activity.thinning"), [
    "thin",
    desk.game.barePosition(),
  ]);
  desk.commit((game) => game.takeClues(position));
  const count = [...desk.sheet.clues].filter((clue, cell) => clue !== before[cell]).length;
  stage.status.say(t("workbench.thinned", { count }), "deduce");
}

function remedy(workspace: Workspace, analysis: Analysis): Child {
  const { desk, picture, stage } = workspace;
  if (analysis.verdict === "unique" && analysis.removable.length > 0) {
    return button(t("workbench.thin"), () => thinOut(workspace));
  }
  if (analysis.verdict !== "multiple" || !analysis.suggestion) return undefined;
  const { cell, clue } = analysis.suggestion;
  return button(t("workbench.narrow"), () => {
    desk.commit((game) => game.setClue(slotOf(desk.sheet, cell), String(clue)));
    stage.cursor.put(cell[1], cell[2]);
    stage.cursor.show();
    picture.show(undefined);
    stage.status.say(
      t("workbench.narrowed", { clue, row: cell[1] + 1, column: cell[2] + 1 }),
      "deduce",
    );
  });
}

/** The setter's own loop, or on a clean board the one that the clues already pin down. */
function positionWithLoop({ desk, verdicts: { solved } }: Workspace): string {
  const copy = new Game(desk.game.position(false));
  if (!desk.sheet.marked && solved?.verdict === "unique") {
    solved.solutions[0]?.forEach((mark, slot) => copy.setMark(slot, mark));
  }
  return copy.position(false);
}

async function makeFromLoop(workspace: Workspace): Promise<void> {
  const { desk, picture, stage } = workspace;
  const { newGrade, newSymmetric } = settings;
  const made = await ask<Made>(workspace, t("activity.generating"), [
    "generateFromLoop",
    positionWithLoop(workspace),
    newGrade,
    newSymmetric,
    randomSeed(),
  ]).catch((error: unknown): Made => ({ refusal: reasonOf(error), places: [] }));
  if ("refusal" in made) {
    picture.show({ wrong: made.places });
    return stage.status.say(say(made.refusal), "conflict");
  }
  desk.commit((game) => game.replace(made.position));
  stage.status.say(t("workbench.made", { grade: t(`grade.${newGrade}`) }), "solution");
}

export function workbenchPanel(workspace: Workspace): HTMLElement {
  const { desk, picture, verdicts } = workspace;
  const [finding, remedies] = [
    el("p", { class: "finding", tabindex: -1 }),
    el("div", { class: "row" }),
  ];
  let drawsFindings = true;
  const show = (): void => {
    const [sentence, analysis] = (desk.editing && verdicts.analysed) || [];
    const hasClues = /\d/.test(desk.sheet.clues);
    const hadFocus = [finding, remedies].some((part) => part.contains(document.activeElement));
    const mend = present([analysis && remedy(workspace, analysis)]);
    element.hidden = !desk.editing;
    setText(
      finding,
      sentence ? say(sentence) : t(hasClues ? "workbench.waiting" : "workbench.empty"),
    );
    remedies.replaceChildren(...mend);
    if (hadFocus) (remedies.querySelector("button") ?? finding).focus({ preventScroll: true });
    picture.setBackdrop(analysis && drawsFindings ? overlayOf(workspace, analysis) : undefined);
  };
  const fromLoopMenu = (close: () => void): Child[] => {
    const make = (): Promise<void> => {
      close();
      return makeFromLoop(workspace);
    };
    return [
      note(t("workbench.from-loop.about")),
      ...gradeControls(),
      button(t("new.generate"), make, { look: "primary" }),
    ];
  };
  const element = panel(
    t("workbench.title"),
    finding,
    el(
      "div",
      { class: "row" },
      ...withMenu(
        button(t("workbench.from-loop"), () => {}),
        fromLoopMenu,
      ),
      remedies,
    ),
    checkbox(t("workbench.draw"), drawsFindings, (on) => {
      drawsFindings = on;
      show();
    }),
  );
  verdicts.changed.on(show);
  element.hidden = true;
  return element;
}
