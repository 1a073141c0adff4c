// A solver at work on a first puzzle. With reduced motion it waits, at the cleverest step.

import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../i18n";
import { reducesMotion } from "../platform/browser";
import { Records, memoryStorage } from "../platform/records";
import { loadSettings } from "../platform/settings";
import { FAR, Player } from "../player/player";
import type { GenrePage } from "../puzzle/parts/page";
import { Picture } from "../puzzle/parts/picture";
import { Button } from "../ui/controls";
import { Phrase } from "../ui/phrase";
import { firstPuzzleOf } from "./first-puzzle";

/** It begins with some line already drawn. */
const STEPS_BEFORE_INSIGHT = 24;
const REST_MS = 5000;

/** The visitor's own speed, which may be the top one, has no say here. */
const usualSettings = (): Player["settings"] => loadSettings(new Records(memoryStorage, () => {}));

export function Demonstration({ genre }: { genre: GenrePage }): VNode {
  const { board, player, first } = useMemo(() => {
    const [{ board, start }, player] = [firstPuzzleOf(genre), new Player(usualSettings())];
    player.load(start);
    player.run.travel(FAR, "insight", Infinity);
    const insight = player.run.moment().position;
    const first = Math.max(1, insight - STEPS_BEFORE_INSIGHT);
    player.seek(reducesMotion.peek() ? insight : first);
    return { board, player, first };
  }, [genre]);
  useEffect(() => {
    if (!reducesMotion.peek()) player.play(0);
    return () => player.pause();
  }, [player]);
  const [{ step }, isPlaying] = [player.moment.value, player.playing.value];
  const isSolved = step?.kind === "solution";
  const toggle = (): void => {
    if (isPlaying) return player.pause();
    if (isSolved) player.seek(first);
    player.play();
  };
  useEffect(() => {
    const again = isSolved && !reducesMotion.peek() ? setTimeout(toggle, REST_MS) : undefined;
    return () => clearTimeout(again);
  }, [isSolved]);
  return (
    <figure class="card demonstration">
      <Picture
        genre={genre}
        scene={{ board, solver: player.board.value, spotlight: step ?? undefined }}
        label={t("front.board")}
        phase={() => (reducesMotion.value ? 1 : player.phase)}
      />
      <figcaption>
        <p>{step && <Phrase parts={[step.sentence]} />}</p>
        <Button
          label={t(isPlaying ? "player.pause" : "player.play")}
          icon={isPlaying ? "pause" : "play"}
          look="bare"
          onClick={toggle}
        />
      </figcaption>
    </figure>
  );
}
