// The plot of work by size: it measures while it is shown, and saves its figures.

import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Canvas, type Painter } from "../../canvas/canvas";
import { gridless } from "../../canvas/pens";
import { reasonOf } from "../../engine/refusal";
import { say, t } from "../../i18n";
import { type Message, message } from "../../i18n/message";
import { download } from "../../platform/download";
import type { Subject } from "../../shell/lab";
import { Button, Segmented, choicesOf } from "../../ui/controls";
import { paintChart } from "./chart";
import { type Growth, MEASURES, type Measure } from "./growth";
import { plotSubject } from "./subjects";
import type { Entrant } from "./track";

interface Props {
  puzzle: string;
  growth: Growth;
  lanes: Entrant[];
  measure: Measure;
  onMeasure: (measure: Measure) => void;
  /** Is kept up to date with a picture of the plot. */
  subject: Signal<Subject | undefined>;
}

export function Plot({ puzzle, growth, lanes, measure, onMeasure, subject }: Props): VNode {
  const [fault, setFault] = useState<Message>();
  const distinct = lanes.filter(
    (lane, at) => lanes.findIndex(({ key }) => key === lane.key) === at,
  );
  useEffect(() => {
    const measuring = new AbortController();
    for (const lane of distinct)
      growth.measure(lane, measuring).catch((error) => setFault(reasonOf(error)));
    return () => measuring.abort();
  }, [growth, String(distinct.map(({ key }) => key))]);

  const [chart, axis] = [{ growth, lanes, measure }, message(`plot.size.${puzzle}`)];
  useLayoutEffect(() => {
    const title = message("plot.title", { measure: message(`race.${measure}`) });
    subject.value = plotSubject(chart, title, axis);
  }, [measure, String(lanes.map(({ key }) => key))]);
  const paint: Painter = (blank) => paintChart(gridless(blank), chart);
  const hasRows = lanes.some((lane) => growth.columnsOf(lane).length > 0);
  const isDone = lanes.every((lane) => growth.nextSize(lane) === undefined);
  const save = (): void =>
    download(new Blob([growth.csv(distinct)], { type: "text/csv" }), `${puzzle}-work.csv`);
  return (
    <>
      <figure class="growth">
        <div>
          <Canvas
            role="img"
            aria-label={t("plot.label", { measure: t(`race.${measure}`) })}
            paint={paint}
          />
        </div>
        <figcaption>{say(axis)}</figcaption>
      </figure>
      <div class="race-foot">
        <p role="status">{fault ? say(fault) : t(isDone ? "plot.done" : "plot.measuring")}</p>
        <div class="row">
          <Segmented
            label={t("plot.measure")}
            choices={choicesOf("race", MEASURES)}
            chosen={measure}
            onChange={onMeasure}
          />
          <Button label={t("plot.csv")} enabled={hasRows} onClick={save} />
        </div>
      </div>
    </>
  );
}
