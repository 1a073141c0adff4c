// A race and its plot as pictures for slides. Unlike the page, a picture must name its own lanes.

import { computed } from "@preact/signals";
import { viewportOf } from "../../canvas/camera";
import type { Blank } from "../../canvas/canvas";
import { gridless, label } from "../../canvas/pens";
import { say, t } from "../../i18n";
import type { Message } from "../../i18n/message";
import { sentence } from "../../player/sentence";
import type { Subject } from "../../shell/lab";
import { shifted } from "../shifted";
import { type Chart, colourOf, paintChart } from "./chart";
import type { Race } from "./race";

const LANE = 400;
const PLOT = { width: 900, height: 480 };
const TYPE = 15;
/** The height of a line of words. */
const LINE = 30;

function paintLine(blank: Blank, words: string, x: number, top: number, colour: string): void {
  label(gridless(blank), words, { x, y: top + LINE / 2 }, TYPE, colour);
}

export function raceSubject(race: Race): Subject {
  const { player, runners } = race;
  const board = { width: LANE, height: LANE };
  return {
    name: "race",
    width: LANE * runners.length,
    height: LANE + 2 * LINE,
    sentence: race.results,
    steps: { player, seek: (step) => player.seek(step) },
    paint(blank) {
      for (const [lane, entrant] of runners.entries()) {
        const standing = race.standingOf(entrant);
        if (!standing) continue;
        const { picture, moment } = standing;
        const { position: steps, guesses, conflicts } = moment;
        const [middle, { ink, soft }] = [LANE * (lane + 0.5), blank.palette];
        paintLine(blank, say(entrant.name), middle, 0, ink);
        shifted(blank, LANE * lane, LINE, () =>
          picture.paint({ ...blank, ...board, ...viewportOf(picture, board) }),
        );
        paintLine(blank, t("race.work", { steps, guesses, conflicts }), middle, LINE + LANE, soft);
      }
    },
  };
}

export function plotSubject(chart: Chart, title: Message, axis: Message): Subject {
  const { lanes } = chart;
  return {
    name: "plot",
    ...PLOT,
    sentence: computed(() => sentence(title)),
    paint(blank) {
      const { palette, width, height } = blank;
      for (const [lane, { name }] of lanes.entries()) {
        const middle = (width * (lane + 0.5)) / lanes.length;
        paintLine(blank, `${"●■▲"[lane]} ${say(name)}`, middle, 0, colourOf(palette, lane));
      }
      const room = { ...blank, width: width - 2 * TYPE, height: height - 2 * LINE };
      shifted(blank, TYPE, LINE, () => paintChart(gridless(room), chart));
      paintLine(blank, say(axis), width / 2, height - LINE, palette.soft);
    },
  };
}
