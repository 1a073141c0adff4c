// Slitherlink on the page.

import { codeMode } from "../../code/mode";
import { t } from "../../i18n";
import { playMode } from "../../puzzle/modes/play";
import { Usage } from "../../puzzle/modes/usage";
import { watchMode } from "../../puzzle/modes/watch";
import { Title } from "../../puzzle/parts/heading";
import type { GenrePage } from "../../puzzle/parts/page";
import { paintPointed } from "../../puzzle/parts/pointing";
import { wordsOf } from "../../puzzle/present/explanation";
import { boardViewOf } from "./board/board-view";
import { paintScene } from "./board/paint/scene";
import { CODE } from "./code";
import { BlankDialog } from "./create/blank";
import { createMode } from "./create/create";
import { Workbench } from "./create/workbench";
import { SLITHERLINK } from "./genre";
import { createLab } from "./lab";
import { Emblem } from "./parts/emblem";
import { NewPuzzleDialog } from "./parts/new-puzzle";
import { PROOFING } from "./parts/proofing";
import { ruleDrawings } from "./parts/rules";
import { describeGuess } from "./scene/guess";
import { legendOf } from "./scene/legend";
import { tilingInWords } from "./tilings/names";

/** Room for so many guesses is kept in the tree from the start. */
const TREE_LEVELS = 4;
const FORMATS = ["puzzlink", "pzprv3", "loopy", "text", "ascii", "json", "svg"];
const TILED_FORMATS = ["loopy", "json", "svg"];

const PLAY = playMode({
  Title,
  aids: ["fillCrosses", "faintEdges", "carryLines", "colourPaths", "hintLines"],
  topics: [
    { key: "tool.line", swatch: "own-line" },
    { key: "tool.cross", swatch: "cross" },
    { key: "tool.shade", swatch: "inside" },
  ],
});

export const SLITHERLINK_PAGE: GenrePage = {
  ...SLITHERLINK,
  paint(canvas, scene, phase) {
    paintScene(canvas, scene, phase);
    paintPointed(canvas, wordsOf(scene));
  },
  legend: legendOf,
  boardView: boardViewOf,
  tree: () => ({
    levels: TREE_LEVELS,
    describeGuess,
    signOf: ({ depth }) => String(depth),
    whenEmpty: t("tree.empty"),
  }),
  parts(state, lab) {
    const workbench = new Workbench(state);
    const watch = watchMode(state, lab, {
      Title,
      counters: ["deductions", "guesses", "conflicts", "solutions"],
      panels: { usage: Usage },
    });
    return {
      modes: { watch, play: PLAY, create: createMode(workbench) },
      code: codeMode(state, CODE),
      createLab: (plain) => createLab(state, plain),
      jobs: [workbench.analysed.job],
    };
  },
  keys: ["move", "edge", "side", "shade", "clue", "clear"],
  paperCell: 40,
  formats: ({ patch }) => (patch ? TILED_FORMATS : FORMATS),
  nameOfKind: tilingInWords,
  NewPuzzleDialog,
  BlankDialog,
  proofing: PROOFING,
  ruleDrawings: ({ patch }) => (patch ? undefined : ruleDrawings()),
  Emblem,
};
