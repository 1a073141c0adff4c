// Your turn: the clock, the tools, and help for a player who is stuck.

import type { FunctionComponent, VNode } from "preact";
import { needWords, t } from "../../../i18n";
import { formatDuration } from "../../../i18n/message";
import { settings } from "../../../platform/browser";
import { Button, SettingSwitch } from "../../../ui/controls";
import { Icon } from "../../../ui/icon";
import { Lazy } from "../../../ui/lazy";
import { Menu } from "../../../ui/overlays";
import { check, hint } from "../commands/hints";
import { beginTrial, clearMarks, endTrial } from "../commands/moves";
import { newPuzzle } from "../commands/opening";
import { Title } from "../parts/heading";
import { HowTo } from "../parts/how-to";
import type { ModeParts } from "../parts/mode";
import { choosePuzzle } from "../parts/new-choices";
import { Tools } from "../parts/tools";
import type { SlitherlinkState } from "../state/state";

interface Props {
  state: SlitherlinkState;
}

const AIDS = [
  "fillCrosses",
  "faintEdges",
  "carryLines",
  "colourPaths",
  "hintLines",
  "hideClock",
] as const;

function Clock({ state: { session, clock, presenter } }: Props): VNode {
  const { seconds, won } = session.record.value;
  const time = (
    <time role="timer">{formatDuration(won && seconds > 0 ? Math.max(1, seconds) : seconds)}</time>
  );
  const isPaused = clock.isPaused.value;
  const toggle = (): void => {
    presenter.clear();
    clock.pause(!isPaused);
  };
  if (won || session.board.value.solved) return <span class="clock">{seconds > 0 && time}</span>;
  return (
    <span class="clock">
      {time}
      <button
        type="button"
        class="bare"
        title={t(isPaused ? "clock.resume" : "clock.pause")}
        onClick={toggle}
      >
        <Icon name={isPaused ? "play" : "pause"} />
      </button>
    </span>
  );
}

function Trial({ state }: Props): VNode {
  const end = (keep: boolean) => (): void => {
    endTrial(state, keep);
    document.getElementById("board")?.focus();
  };
  return (
    <div class="trial" role="group" aria-label={t("trial.name")}>
      <span>{t("trial.name")}</span>
      <Button label={t("trial.keep")} onClick={end(true)} />
      <Button label={t("trial.discard")} onClick={end(false)} />
    </div>
  );
}

function Heading({ state }: Props): VNode {
  return (
    <>
      {state.session.board.value.inTrial ? <Trial state={state} /> : <Title state={state} />}
      {!settings.hideClock.value && <Clock state={state} />}
    </>
  );
}

function Aids(): VNode {
  return (
    <>
      {AIDS.map((name) => (
        <SettingSwitch key={name} name={name} />
      ))}
    </>
  );
}

function Controls({ state }: Props): VNode {
  const { inTrial, solved, marked } = state.session.board.value;
  return (
    <>
      <Tools state={state} />
      <div class="tools">
        <Button
          label={t("hint.button")}
          icon="hint"
          look={solved ? "tool" : "tool primary"}
          onClick={() => hint(state)}
        />
        <Button label={t("check.ask")} icon="check" look="tool" onClick={() => check(state)} />
        <Button
          label={t("new.title")}
          icon="plus"
          look={solved ? "tool primary" : "tool"}
          onClick={() => newPuzzle(state)}
        />
        <Menu label={t("app.more")} icon="more" look="tool">
          <Button label={t("new.options")} look="item" onClick={() => choosePuzzle(state)} />
          <Button
            label={t("trial.begin")}
            look="item"
            enabled={!inTrial && !solved}
            onClick={() => beginTrial(state)}
          />
          <Button
            label={t("play.clear")}
            look="item"
            enabled={marked}
            onClick={() => clearMarks(state)}
          />
          <hr />
          <Aids />
        </Menu>
      </div>
    </>
  );
}

const TOPICS = [
  { key: "tool.line", swatch: "own-line" },
  { key: "tool.cross", swatch: "cross" },
  { key: "tool.shade", swatch: "inside" },
];

async function loadReview(): Promise<FunctionComponent<Props>> {
  const [{ Review }] = await Promise.all([import("./review"), needWords("learn-page")]);
  return Review;
}

function Panel({ state }: Props): VNode {
  const isWon = state.session.record.value.won && state.session.board.value.solved;
  return isWon ? <Lazy load={loadReview} props={{ state }} /> : <HowTo topics={TOPICS} />;
}

export const PLAY: ModeParts = { Heading, Panel, Controls };
