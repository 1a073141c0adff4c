// Star Battle on the page.

import { codeMode } from "../../code/mode";
import { t } from "../../i18n";
import { playMode } from "../../puzzle/modes/play";
import { Usage } from "../../puzzle/modes/usage";
import { watchMode } from "../../puzzle/modes/watch";
import type { GenrePage } from "../../puzzle/parts/page";
import { boardViewOf } from "./board/board-view";
import { paintScene } from "./board/paint";
import { CODE } from "./code";
import { describeGuess } from "./board/speech";
import { createMode } from "./create/create";
import { Workbench } from "./create/workbench";
import { STARS } from "./genre";
import { createLab } from "./lab";
import { Emblem } from "./parts/emblem";
import { Kinship } from "./parts/kinship";
import { PROOFING } from "./parts/proofing";
import { ruleDrawings } from "./parts/rules";
import { BlankDialog, NewPuzzleDialog } from "./parts/sizes";
import { Title } from "./parts/title";
import "./stars.css";
import { legendOf } from "./state/legend";
import { starsOfKind } from "./state/orders";

/** Room for so many guesses is kept in the tree, unless every star is one. */
const TREE_LEVELS = 4;

const PLAY = playMode({
  Title,
  aids: ["fillCrosses", "hintStars", "pictureColours"],
  topics: [{ key: "tool.cross" }, { key: "tool.star" }, { key: "star-board.paste" }],
});

export const STARS_PAGE: GenrePage = {
  ...STARS,
  paint: paintScene,
  legend: legendOf,
  boardView: boardViewOf,
  tree: ({ solver: { board, start } }) => ({
    levels:
      start.value.strategy === "textbook" ? board.value.rows * board.value.quota : TREE_LEVELS,
    describeGuess,
    signOf: ({ depth }) => String(depth),
    whenEmpty: t("tree.empty"),
  }),
  parts(state, lab) {
    const workbench = new Workbench(state);
    const watch = watchMode(state, lab, {
      Title,
      counters: ["deductions", "guesses", "conflicts", "solutions"],
      panels: { usage: Usage, kinship: Kinship },
    });
    return {
      modes: { watch, play: PLAY, create: createMode(workbench) },
      code: codeMode(state, CODE),
      createLab: (plain) => createLab(state, plain),
      jobs: [workbench.doubts.job],
    };
  },
  keys: ["move", "cycle", "star", "region"],
  paperCell: 56,
  formats: () => ["text", "puzzlink", "pzprv3", "json", "svg"],
  nameOfKind: (kind) => t("star-board.kind", { stars: starsOfKind(kind) }),
  termsOf: ({ quota }) => (quota === 1 ? "crowns" : undefined),
  iconOf: (tool, { quota }) => (tool === "star" && quota === 1 ? "queen" : tool),
  proofing: PROOFING,
  NewPuzzleDialog,
  BlankDialog,
  ruleDrawings,
  Emblem,
};
