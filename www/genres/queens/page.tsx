// N-Queens on the page.

import type { VNode } from "preact";
import { rowAndColumn } from "../../canvas/slots";
import { codeMode } from "../../code/mode";
import { t } from "../../i18n";
import { message } from "../../i18n/message";
import type { Sentence } from "../../player/sentence";
import { playMode } from "../../puzzle/modes/play";
import { watchMode } from "../../puzzle/modes/watch";
import type { GenrePage, PageState, ViewParts } from "../../puzzle/parts/page";
import { LabSwitch } from "../../shell/lab";
import { Button } from "../../ui/controls";
import { boardViewOf } from "./board/board-view";
import { paintScene } from "./board/paint";
import { QUEENS } from "./genre";
import { createLab } from "./lab";
import { Comparison } from "./panels/comparison";
import { CreateControls } from "./panels/controls";
import { CountNote } from "./panels/count";
import { Gallery } from "./panels/gallery";
import { importText } from "./panels/review";
import { ruleDrawings } from "./panels/rules";
import { Size } from "./panels/size";
import "./queens.css";
import { count, positionOf } from "./state/commands";
import { Count } from "./state/count";
import { legendOf, queensOn } from "./state/scene";
import { chessSentence } from "./state/sentence";

/** Forward checking guesses far fewer queens than it places. */
const FORWARD_LEVELS = 4;

function partsOf(state: PageState, lab: LabSwitch): ViewParts {
  const counter = new Count(state.services);
  const sentence = (): Sentence | undefined =>
    chessSentence(state, counter.job.progress.value?.label);
  const Title = (): VNode => (
    <>
      <Size state={state} />
      <Button label={t("count.start")} onClick={() => count(state, counter)} />
    </>
  );
  const watch = watchMode(state, lab, {
    Title,
    counters: ["guesses", "conflicts", "retractions", "solutions"],
    panels: { gallery: Gallery, compare: Comparison },
    opensWith: "tree",
  });
  return {
    modes: {
      watch: { ...watch, sentence },
      play: { ...playMode({ Title: Size, aids: [], topics: [] }), sentence },
      create: { Heading: Title, Controls: CreateControls, sentence },
    },
    code: codeMode(state, {
      Title: Size,
      takesPrograms: { rivals: ["textbook", "forward"] },
      textOf: ({ rows }) => rows,
      positionOf: (size) => positionOf(state, String(size)),
    }),
    createLab: (plain) => createLab(state, plain),
    jobs: [counter.job],
    Note: () => <CountNote state={state} count={counter} />,
  };
}

export const QUEENS_PAGE: GenrePage = {
  ...QUEENS,
  paint: paintScene,
  legend: legendOf,
  boardView: boardViewOf,
  tree({ solver }) {
    const [board, { strategy }] = [solver.board.value, solver.start.value];
    const isByRows = strategy === "textbook";
    return {
      levels: isByRows ? board.rows - queensOn(board).length : FORWARD_LEVELS,
      describeGuess: (square) => message("tree.queen", rowAndColumn(square)),
      signOf: ({ guess, depth }) =>
        String(isByRows && guess ? rowAndColumn(guess[0]).column : depth),
      whenEmpty: t(strategy === "repair" ? "tree.none" : "tree.empty"),
    };
  },
  parts: partsOf,
  keys: ["move", "place"],
  paperCell: 72,
  formats: () => ["text"],
  importText,
  ruleDrawings,
};
