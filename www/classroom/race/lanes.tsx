// The boards of a race side by side, over one sentence and one transport.

import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { viewportOf } from "../../canvas/camera";
import { Canvas, type Painter } from "../../canvas/canvas";
import { formatNumber, say, t } from "../../i18n";
import type { Lab } from "../../lab/lab";
import { FAR } from "../../player/player";
import { Transport } from "../../player/transport";
import { Activities } from "../../shell/activities";
import type { Subject } from "../../shell/lab";
import { Words } from "../../shell/words";
import { Icon } from "../../ui/icon";
import { Phrase } from "../../ui/phrase";
import { Race } from "./race";
import { raceSubject } from "./subjects";
import type { Entrant, Track } from "./track";

function Lane({ race, entrant }: { race: Race; entrant: Entrant }): VNode {
  const paint: Painter = useMemo(
    () => (blank) => {
      const picture = race.standingOf(entrant)?.picture;
      picture?.paint({ ...blank, ...viewportOf(picture, blank) });
    },
    [race, entrant],
  );
  const [standing, refusal] = [race.standingOf(entrant), race.refusals.get(entrant)];
  if (!standing) return <p class="lane refused">{refusal && say(refusal)}</p>;
  const { position: steps, guesses, conflicts, step } = standing.moment;
  const isTold = standing.result ?? race.player.isFollowable.value;
  return (
    <section class="lane" aria-label={say(entrant.name)} data-result={standing.result}>
      <div class="board">
        <Canvas role="img" aria-label={t("race.board", { name: entrant.name })} paint={paint} />
      </div>
      <dl class="counters">
        {Object.entries({ steps, guesses, conflicts }).map(([name, count]) => (
          <div key={name}>
            <dt>{t(`race.${name}`)}</dt>
            <dd>{formatNumber(count)}</dd>
          </div>
        ))}
      </dl>
      <p class="note">
        {standing.result && <Icon name={standing.result === "solved" ? "check" : "close"} />}
        {step && isTold && <Phrase parts={[step.sentence]} />}
      </p>
    </section>
  );
}

interface Props {
  lab: Lab;
  track: Track;
  lanes: Entrant[];
  /** Is given a picture of the race. */
  subject: Signal<Subject | undefined>;
}

/** It is one race for as long as it is shown: give it a key. */
export function Lanes({ lab, track, lanes, subject }: Props): VNode {
  const [race, entrants] = useMemo(() => {
    // Two lanes may run the same variant.
    const own = lanes.map((lane) => ({ ...lane }));
    return [new Race(lab, track, own), own] as const;
  }, []);
  useLayoutEffect(() => {
    subject.value = race.canRun ? raceSubject(race) : undefined;
    return race.start();
  }, [race]);
  const { player, presenter, sentence } = race;
  return (
    <>
      <div class="lanes">
        {entrants.map((entrant, index) => (
          <Lane key={index} race={race} entrant={entrant} />
        ))}
      </div>
      {race.canRun && (
        <div class="race-foot">
          <Words sentence={sentence} player={player}>
            <Activities player={player} presenter={presenter} jobs={[]} />
          </Words>
          <Transport
            player={player}
            drive={(command) => race.drive(command)}
            solve={() => race.drive(() => player.seek(FAR))}
          />
        </div>
      )}
    </>
  );
}
