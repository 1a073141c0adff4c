// The steps just before this one, each of which leads back to itself.

import type { VNode } from "preact";
import { formatNumber, say, t } from "../i18n";
import type { Player } from "./player";

export function Log({ player, seek }: { player: Player; seek: (step: number) => void }): VNode {
  return (
    <ol class="log" aria-label={t("panel.log")}>
      {player.log.value.map(({ position, step }, index) => (
        <li key={index}>
          <button type="button" data-tone={step.kind} onClick={() => seek(position)}>
            <b>{formatNumber(position)}</b> <span>{say(step.sentence)}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}
