// The steps just before this one, each of which leads back to itself.

import type { VNode } from "preact";
import { formatNumber, say, t } from "../i18n";
import { Phrase } from "../ui/phrase";
import type { Player } from "./player";

interface Props {
  player: Player;
  seek: (step: number) => void;
  /** The board shows no coordinates, so the words point at their places. */
  points?: boolean;
}

export function Log({ player, seek, points }: Props): VNode {
  return (
    <ol class="log" aria-label={t("panel.log")}>
      {player.log.value.map(({ position, step }, index) => (
        <li key={index}>
          <button type="button" data-tone={step.kind} onClick={() => seek(position)}>
            <b>{formatNumber(position)}</b>{" "}
            <span>{points ? <Phrase parts={[step.sentence]} /> : say(step.sentence)}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}
