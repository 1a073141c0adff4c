// Your turn: the clock, the tools, and help for a player who is stuck.

import type { VNode } from "preact";
import { t } from "../../i18n";
import { formatDuration } from "../../i18n/message";
import { isPhone, settings } from "../../platform/browser";
import type { Switch } from "../../platform/settings";
import { Button, type ButtonProps, SettingSwitch } from "../../ui/controls";
import { Icon } from "../../ui/icon";
import { Menu } from "../../ui/overlays";
import { check, hint } from "../commands/hints";
import { beginTrial, clearMarks, endTrial } from "../commands/moves";
import { newPuzzle } from "../commands/opening";
import { HowTo, type Topic } from "../parts/how-to";
import type { ModeParts, Part, PartProps } from "../parts/page";
import { Tools } from "../parts/tools";
import "./play.css";
import { ResultCard } from "./result";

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
  const clear = { label: t("play.clear"), enabled: marked, onClick: () => clearMarks(state) };
  const make = { label: t("new.title"), onClick: () => newPuzzle(state) };
  const fresh: ButtonProps = supply ? { ...make, icon: "plus" } : { ...clear, icon: "close" };
  const hasColours = state.session.record.value.colours.length > 0;
  const switches = aids.filter((name) => hasColours || name !== "pictureColours");
  const rows = (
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
        {!isPhone.value && <Button {...fresh} look="tool" />}
        <Menu label={t("app.more")} icon="more" look="tool">
          {supply && isPhone.value && <Button {...make} look="item" />}
          {chooseNew && <Button label={t("new.options")} look="item" onClick={chooseNew} />}
          <Button
            label={t("trial.begin")}
            look="item"
            enabled={!inTrial && !solved}
            onClick={() => beginTrial(state)}
          />
          {(supply || isPhone.value) && <Button {...clear} look="item" />}
          <hr />
          {[...switches, "hideClock" as const].map((name) => (
            <SettingSwitch key={name} name={name} />
          ))}
        </Menu>
      </div>
    </>
  );
  return isPhone.value ? <div class="play-row">{rows}</div> : rows;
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
      return isWon ? <ResultCard state={state} /> : <HowTo topics={topics} />;
    },
    Controls: ({ state }) => <Controls state={state} aids={aids} />,
  };
}
