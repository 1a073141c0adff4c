// What a stop says: an idea, a question and something to try, and on request the answer.

import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { staging } from "../../platform/staging";
import { Button } from "../../ui/controls";
import { useWindowEvent } from "../../ui/keys";

interface Props {
  words: (part: string) => string;
  /** What follows the answer. */
  onward: VNode;
}

const boardTop = (): number =>
  scrollY + (document.querySelector("main")?.getBoundingClientRect().top ?? 0);

/** A phone has no room for both the words and the board, so this scrolls from one to the other. */
function Scroller(): VNode {
  const [isAtBoard, setAtBoard] = useState(false);
  const toBoard = (): void => scrollTo(0, boardTop());
  useWindowEvent("scroll", () => setAtBoard(scrollY > boardTop() / 2));
  useWindowEvent("click", ({ target }) => {
    if ((target as Element).closest?.(".transport .tools")) toBoard();
  });
  return (
    <span class="scroller">
      <Button
        label={t(isAtBoard ? "course.to-words" : "course.to-board")}
        look="quiet"
        onClick={isAtBoard ? () => scrollTo(0, 0) : toBoard}
      />
    </span>
  );
}

export function StopWords({ words, onward }: Props): VNode {
  const { lesson, stop, isAnswered } = staging.value;
  const turn = (): void => void (staging.value = { ...staging.value, isAnswered: !isAnswered });
  useLayoutEffect(() => scrollTo(0, 0), [lesson, stop, isAnswered]);
  return (
    <div class="stop">
      <div class="stop-words" aria-live="polite">
        <div>
          <p>{words("text")}</p>
          <p class="question">{words("question")}</p>
        </div>
        {["try", "answer"].map((part) => (
          <p key={part} class={part} data-shown={(part === "answer") === isAnswered}>
            <b>{t(`course.${part}`)}</b> {words(part)}
          </p>
        ))}
      </div>
      <div class="stop-buttons">
        <Scroller />
        <Button label={t(isAnswered ? "course.hide" : "course.show")} onClick={turn} />
        {isAnswered && onward}
      </div>
    </div>
  );
}
