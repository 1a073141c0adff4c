// The review of a pasted list of solutions: which are wrong, repeated or missing.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { reasonOf } from "../../../engine/refusal";
import { formatNumber, say, t } from "../../../i18n";
import { type Message, message } from "../../../i18n/message";
import { action, sentence } from "../../../player/sentence";
import { boardAt } from "../../../puzzle/state/snapshot";
import { PuzzleState } from "../../../puzzle/state/state";
import { Button } from "../../../ui/controls";
import { Dialog, closeDialog, openDialog } from "../../../ui/overlays";
import { type Judgement, type QueensReview } from "../../../wasm/gridtrace";
import { positionOf, showReviewed, takeText } from "../state/commands";
import { queensOn } from "../state/scene";
import { Miniature } from "./miniature";

/** So many of a kind are drawn at first, and twice as many at each press. */
const PAGE = 12;
const KINDS = ["wrong", "repeated", "unread", "missing", "right"] as const;
type Kind = Judgement | "missing";

interface Item {
  kind: Kind;
  path: string | null;
  /** Its place in the list, from one. A missing solution has none. */
  number?: number;
  words: Message;
}

function itemsOf({ boards, missing }: QueensReview): Item[] {
  return [
    ...boards.map(({ path, standing, sentence }, index) => ({
      kind: standing,
      path,
      number: index + 1,
      words: message("review.board", { number: index + 1, text: sentence }),
    })),
    ...missing.map((path) => ({ kind: "missing" as const, path, words: message("review.lacks") })),
  ];
}

function Thumbnail({ state, path }: { state: PuzzleState; path: string }): VNode {
  const board = boardAt(state.genre, positionOf(state, path));
  return <Miniature size={board.rows} queens={queensOn(board)} clashes={board.clashes} />;
}

interface GroupProps {
  state: PuzzleState;
  kind: Kind;
  items: Item[];
  count: number;
  show: (item: Item) => void;
}

function Group({ state, kind, items, count, show }: GroupProps): VNode | null {
  const [length, setLength] = useState(PAGE);
  if (count === 0) return null;
  return (
    <section class="stack reviewed" aria-label={t(`review.group.${kind}`)}>
      <h3>
        {t(`review.group.${kind}`)} <small>{formatNumber(count)}</small>
      </h3>
      <ul>
        {items.slice(0, length).map((item, index) => (
          <li key={index} class={item.path ? undefined : "note"}>
            {item.path ? (
              <button
                type="button"
                title={say(item.words)}
                aria-label={say(item.words)}
                onClick={() => show(item)}
              >
                <Thumbnail state={state} path={item.path} />
                {item.number}
              </button>
            ) : (
              say(item.words)
            )}
          </li>
        ))}
      </ul>
      {items.length > length && (
        <Button label={t("review.more")} onClick={() => setLength(2 * length)} />
      )}
    </section>
  );
}

/** Puts the first faulty board on the page, or else the first, and shows the review over it. */
function openReview(state: PuzzleState, review: QueensReview): void {
  const items = itemsOf(review);
  const back = action("review.back", () => openDialog(dialog));
  const show = ({ kind, path, words }: Item): void => {
    closeDialog();
    const tone = kind === "right" ? "solution" : kind === "wrong" ? "conflict" : "guess";
    showReviewed(state, path, sentence(words, tone, back));
  };
  const dialog = (
    <Dialog title={t("review.title")}>
      <p class={review.isFaultless ? "review-summary faultless" : "review-summary"}>
        {[review.summary, ...review.warnings].map((words) => say(words)).join(" ")}
      </p>
      {KINDS.map((kind) => {
        const alike = items.filter((item) => item.kind === kind);
        const count = kind === "missing" ? review.missingCount : alike.length;
        return (
          <Group key={kind} state={state} kind={kind} items={alike} count={count} show={show} />
        );
      })}
    </Dialog>
  );
  const first = items.find(({ kind, path }) => kind === "wrong" && path) ?? items[0];
  if (first) show(first);
  openDialog(dialog);
}

export function importText(state: PuzzleState, text: string): Message | undefined {
  try {
    const review = takeText(state, text);
    return void (review ? openReview(state, review) : closeDialog());
  } catch (error) {
    return reasonOf(error);
  }
}
