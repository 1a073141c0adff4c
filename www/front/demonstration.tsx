// A solver at work on a first puzzle. With reduced motion it waits, some steps in.

import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../i18n";
import { reducesMotion } from "../platform/browser";
import { Records, memoryStorage } from "../platform/records";
import { loadSettings } from "../platform/settings";
import { Player } from "../player/player";
import type { GenrePage } from "../puzzle/parts/page";
import { Picture } from "../puzzle/parts/picture";
import { Button } from "../ui/controls";
import { Phrase } from "../ui/phrase";
import { firstPuzzleOf } from "./first-puzzle";

const FIRST_STEP = 3;

/** The visitor's own speed, which may be the top one, has no say here. */
const usualSettings = (): Player["settings"] => loadSettings(new Records(memoryStorage, () => {}));

export function Demonstration({ genre }: { genre: GenrePage }): VNode {
  const { board, player } = useMemo(() => {
    const [{ board, start }, player] = [firstPuzzleOf(genre), new Player(usualSettings())];
    player.load(start);
    player.seek(FIRST_STEP);
    return { board, player };
  }, [genre]);
  useEffect(() => {
    if (!reducesMotion.peek()) player.play(0);
    return () => player.pause();
  }, [player]);
  const [{ step }, isPlaying] = [player.moment.value, player.playing.value];
  const toggle = (): void => {
    if (isPlaying) return player.pause();
    if (step?.kind === "solution") player.seek(0);
    player.play();
  };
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
