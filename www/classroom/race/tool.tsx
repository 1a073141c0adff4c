// Race: two or three variants on one board, or on boards of growing size. It takes the whole view.

import { signal } from "@preact/signals";
import { Fragment, type VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { say, t } from "../../i18n";
import type { Lab } from "../../lab/lab";
import type { Tool } from "../../lab/tool";
import { route } from "../../platform/browser";
import { oneOf } from "../../platform/route";
import type { Subject } from "../../shell/lab";
import { Button, Segmented, Select, choicesOf } from "../../ui/controls";
import { TeachMenu } from "../teach-menu";
import { Growth, MEASURES } from "./growth";
import { Lanes } from "./lanes";
import { Plot } from "./plot";
import { type Entrant, LANES, type Track, entrantsOf, lanesIn } from "./track";
import "./race.css";

interface EntriesProps {
  entrants: Entrant[];
  keys: string[];
  enter: (keys: string[]) => void;
}

function Entries({ entrants, keys, enter }: EntriesProps): VNode {
  const choices = entrants.map(({ key, name }) => ({ value: key, label: say(name) }));
  return (
    <div class="entries">
      {keys.map((key, index) => (
        <div key={index}>
          <Select
            label={t("race.lane", { number: index + 1 })}
            choices={choices}
            chosen={key}
            onChange={(chosen) => enter(keys.with(index, chosen))}
          />
          {keys.length > LANES.fewest && (
            <Button
              label={t("race.remove", { number: index + 1 })}
              icon="minus"
              look="bare"
              onClick={() => enter(keys.toSpliced(index, 1))}
            />
          )}
        </div>
      ))}
    </div>
  );
}

export function raceTool(lab: Lab, track: Track): Tool {
  const { bench } = lab;
  const [entrants, growth] = [entrantsOf(lab), new Growth(bench, track)];
  const subject = signal<Subject | undefined>();
  const enter = (keys: string[]): void => lab.set({ race: String(keys), lap: "" });

  function Panel(): VNode {
    useLayoutEffect(() => bench.player.pause(), []);
    const lanes = lanesIn(lab.get("race"), entrants) ?? lanesIn(track.favourites, entrants) ?? [];
    const [keys, measure] = [lanes.map(({ key }) => key), oneOf(MEASURES, lab.get("plot"))];
    const unused = [...track.favourites.split(","), ...entrants.map(({ key }) => key)].filter(
      (key) => !keys.includes(key),
    );
    return (
      <main class="race">
        <div class="heading">
          {measure ? (
            <h2>{t("plot.title", { measure: t(`race.${measure}`) })}</h2>
          ) : (
            <track.Heading />
          )}
          <span class="gap" />
          <Segmented
            label={t("race.show")}
            choices={choicesOf("race.show", ["boards", "plot"])}
            chosen={measure ? "plot" : "boards"}
            onChange={(shown) => lab.set({ plot: shown === "plot" ? "guesses" : "" })}
          />
          <Button
            label={t("race.add")}
            icon="plus"
            enabled={keys.length < LANES.most}
            onClick={() => enter([...keys, ...unused.slice(0, 1)])}
          />
          <TeachMenu />
          <Button
            label={t("race.close")}
            icon="close"
            look="quiet"
            onClick={() => lab.set({ panel: "", race: "", lap: "", plot: "" })}
          />
        </div>
        <Entries entrants={entrants} keys={keys} enter={enter} />
        {measure ? (
          <Plot
            {...{ puzzle: bench.puzzle, growth, lanes, measure, subject }}
            onMeasure={(plot) => lab.set({ plot })}
          />
        ) : (
          // An address that is opened starts its race afresh, even if it is the same race.
          <Fragment key={route.value}>
            <Lanes
              key={`${String(keys)} ${bench.position.value}`}
              {...{ lab, track, lanes, subject }}
            />
          </Fragment>
        )}
      </main>
    );
  }
  return { name: "race", isAlone: true, fillsView: subject, Panel };
}
