// The one sentence that says what has just happened, with the buttons that follow on from it.

import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../i18n";
import { PagingButtons } from "../player/paging";
import type { Player } from "../player/player";
import type { Sentence, Tone } from "../player/sentence";
import { Buttons } from "../ui/controls";
import { useFit } from "../ui/fit";
import { Icon, type IconName } from "../ui/icon";
import { Phrase } from "../ui/phrase";

const ICONS: Record<Tone, IconName | undefined> = {
  deduce: "deduce",
  guess: "guess",
  conflict: "conflict",
  retract: "retract",
  solution: "check",
  hint: "hint",
  plain: undefined,
};
const SPOKEN_STEPS_PER_SECOND = 1.2;

interface Props {
  sentence: ReadonlySignal<Sentence>;
  player: Player;
  /** Stands where the buttons would. */
  children?: ComponentChildren;
}

export function Words({ sentence, player, children }: Props): VNode {
  const { parts, tone, actions, paging } = sentence.value;
  const [text, icon] = [say(...parts), ICONS[tone]];
  // A screen reader must not be flooded while the sentences come faster than speech.
  const isRushing =
    player.goal.value !== undefined ||
    (player.playing.value && player.stepsPerSecond.value > SPOKEN_STEPS_PER_SECOND);

  const status = useFit(text, player.isFollowable.value);
  const row = useRef<HTMLDivElement>(null);
  const hadFocus = row.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && !row.current?.contains(document.activeElement))
      (row.current?.querySelector("button") ?? document.getElementById("board"))?.focus();
  });
  return (
    <section class="words" data-tone={tone}>
      <div class="sentence">
        {icon && (
          <span class="badge">
            <Icon name={icon} />
          </span>
        )}
        <p ref={status} role="status" aria-live={isRushing ? "off" : "polite"}>
          <Phrase parts={parts} />
        </p>
      </div>
      <div class="actions" ref={row}>
        <Buttons actions={actions} />
        {paging && <PagingButtons {...paging} />}
        {children}
      </div>
    </section>
  );
}
