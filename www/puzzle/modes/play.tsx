// Your turn: the clock, the tools, and help for a player who is stuck.

import type { VNode } from "preact";
import { t } from "../../i18n";
import { formatDuration } from "../../i18n/message";
import { settings } from "../../platform/browser";
import type { Switch } from "../../platform/settings";
import { Button, SettingSwitch } from "../../ui/controls";
import { Icon } from "../../ui/icon";
import { Menu } from "../../ui/overlays";
import { check, hint } from "../commands/hints";
import { beginTrial, clearMarks, endTrial } from "../commands/moves";
import { newPuzzle } from "../commands/opening";
import { HowTo, type Topic } from "../parts/how-to";
import type { ModeParts, Part, PartProps } from "../parts/page";
import { Tools } from "../parts/tools";
import { Review } from "./review";

function Clock({ state: { session, clock, presenter } }: PartProps): VNode {
  const { seconds, won } = session.record.value;
  const time = (
    <time role="timer">{formatDuration(won && seconds > 0 ? Math.max(1, seconds) : seconds)}</time>
  );
  const isPaused = clock.isPaused.value;
  const toggle = (): void => presenter.run(() => clock.pause(!isPaused));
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

function Trial({ state }: PartProps): VNode {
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

interface PlayOptions {
  /** Stands before the clock. */
  Title: Part;
  /** The settings that help a player of this genre. */
  aids: Switch[];
  topics: Topic[];
}

function Controls({ state, aids }: PartProps & Pick<PlayOptions, "aids">): VNode {
  const [{ inTrial, solved, marked }, { supply, chooseNew }] = [state.session.board.value, state];
  const clear = { enabled: marked, onClick: () => clearMarks(state) };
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
        {supply ? (
          <Button
            label={t("new.title")}
            icon="plus"
            look={solved ? "tool primary" : "tool"}
            onClick={() => newPuzzle(state)}
          />
        ) : (
          <Button label={t("play.clear")} icon="close" look="tool" {...clear} />
        )}
        <Menu label={t("app.more")} icon="more" look="tool">
          {chooseNew && <Button label={t("new.options")} look="item" onClick={chooseNew} />}
          <Button
            label={t("trial.begin")}
            look="item"
            enabled={!inTrial && !solved}
            onClick={() => beginTrial(state)}
          />
          {supply && <Button label={t("play.clear")} look="item" {...clear} />}
          <hr />
          {[...aids, "hideClock" as const].map((name) => (
            <SettingSwitch key={name} name={name} />
          ))}
        </Menu>
      </div>
    </>
  );
}

export function playMode({ Title, aids, topics }: PlayOptions): ModeParts {
  return {
    Heading: ({ state }) => (
      <>
        {state.session.board.value.inTrial ? <Trial state={state} /> : <Title state={state} />}
        {!settings.hideClock.value && <Clock state={state} />}
      </>
    ),
    Panel({ state }) {
      const { record, board } = state.session;
      const isWon = state.genre.graded && record.value.won && board.value.solved;
      return isWon ? <Review state={state} /> : <HowTo topics={topics} />;
    },
    Controls: ({ state }) => <Controls state={state} aids={aids} />,
  };
}
