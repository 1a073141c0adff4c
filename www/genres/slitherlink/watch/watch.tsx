// Watch: the solver's steps, with the log, the tree, the code and the techniques to look into.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { t } from "../../../i18n";
import { type Message, message } from "../../../i18n/message";
import { pointerTo } from "../../../i18n/pointers";
import { isWide } from "../../../platform/browser";
import { Code } from "../../../player/code";
import { Log } from "../../../player/log";
import { Transport } from "../../../player/transport";
import { Tree, type TreeProps } from "../../../player/tree";
import type { LabSwitch } from "../../../shell/lab";
import { NO_PANEL, PanelArea, PanelChoice, type Panels } from "../../../shell/panels";
import { Select, SettingSwitch, choicesOf } from "../../../ui/controls";
import type { Mark, Place } from "../../../wasm/gridtrace";
import { drive, solve, watch } from "../commands/watching";
import { Title } from "../parts/heading";
import type { ModeParts } from "../parts/mode";
import { shownMoment } from "../present/scene";
import { STRATEGIES } from "../state/solver-session";
import type { SlitherlinkState } from "../state/state";
import { Usage } from "./usage";

/** Room for so many guesses is kept in the tree from the start. */
const TREE_LEVELS = 4;

export function describeGuess([kind, row, col]: Place, mark: Mark): Message {
  const edge =
    col === undefined
      ? pointerTo(kind, row)
      : message(`edge.${kind}`, { row: row + 1, column: col + 1 });
  return message("tree.guess", { mark: message(`mark.${mark}`), edge });
}

interface TreeOfRun extends Pick<TreeProps, "annotate"> {
  state: SlitherlinkState;
}

export function treeOf(state: SlitherlinkState): TreeProps {
  const { player } = state.solver;
  return {
    player,
    seek: (step) => drive(state, () => player.seek(step)),
    levels: TREE_LEVELS,
    describeGuess,
    signOf: ({ depth }) => String(depth),
    whenEmpty: t("tree.empty"),
  };
}

export function SearchTree({ state, annotate }: TreeOfRun): VNode {
  return <Tree {...treeOf(state)} annotate={annotate} />;
}

export function watchParts(state: SlitherlinkState, lab: LabSwitch): ModeParts {
  const { player, start } = state.solver;
  const seek = (step: number): void => drive(state, () => player.seek(step));
  const chosen = signal(NO_PANEL);

  const Strategy = (): VNode => (
    <Select
      label={t("solver.strategy")}
      choices={choicesOf("strategy.slitherlink", STRATEGIES)}
      chosen={start.value.strategy}
      onChange={(strategy) => watch(state, { strategy })}
    />
  );
  const Listing = (): VNode => (
    <Code
      puzzle="slitherlink"
      strategy={start.value.strategy}
      counters={["deductions", "guesses", "conflicts", "solutions"]}
      moment={shownMoment(state)}
    />
  );
  const panels: Panels = {
    log: () =>
      shownMoment(state) ? (
        <Log player={player} seek={seek} points={!!state.solver.board.value.patch} />
      ) : (
        <div class="log" />
      ),
    tree: () => <SearchTree state={state} />,
    code: () => (
      <>
        {!isWide.value && <Strategy />}
        <Listing />
        <SettingSwitch name="pauseAtSolutions" />
        <SettingSwitch name="foldTrivial" />
      </>
    ),
    usage: () => <Usage state={state} />,
  };
  return {
    Heading: () => (
      <>
        <Title state={state} />
        <lab.Heading>
          {isWide.value ? <Strategy /> : <PanelChoice panels={panels} chosen={chosen} />}
        </lab.Heading>
      </>
    ),
    Panel: () => (
      <lab.Panel>
        <PanelArea panels={panels} chosen={chosen} />
      </lab.Panel>
    ),
    Controls: () => (
      <Transport
        player={player}
        drive={(command) => drive(state, command)}
        solve={() => solve(state)}
      />
    ),
  };
}
