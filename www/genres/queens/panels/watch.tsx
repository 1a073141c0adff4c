// What Watch offers for N-Queens: the strategy, the tree, the code, the gallery and the comparison.

import type { VNode } from "preact";
import { rowAndColumn } from "../../../canvas/slots";
import { t } from "../../../i18n";
import { message } from "../../../i18n/message";
import { isWide } from "../../../platform/browser";
import { Code } from "../../../player/code";
import { Log } from "../../../player/log";
import { Tree, type TreeProps } from "../../../player/tree";
import type { Panels } from "../../../shell/panels";
import { Select, SettingSwitch, choicesOf } from "../../../ui/controls";
import { chooseRun, drive } from "../state/commands";
import { type QueensState, STRATEGIES } from "../state/state";
import { Comparison } from "./comparison";
import { Gallery } from "./gallery";

/** Forward checking guesses far fewer queens than it places. */
const FORWARD_LEVELS = 4;

export function Strategy({ state }: { state: QueensState }): VNode {
  return (
    <Select
      label={t("solver.strategy")}
      choices={choicesOf("strategy.queens", STRATEGIES)}
      chosen={state.start.value.strategy}
      onChange={(strategy) => chooseRun(state, { strategy })}
    />
  );
}

export function treeOf(state: QueensState): TreeProps {
  const { player, start } = state;
  const { setup, strategy } = start.value;
  const isByRows = strategy === "textbook";
  return {
    player,
    seek: (step) => drive(state, () => player.seek(step)),
    levels: isByRows ? setup.size - setup.queens : FORWARD_LEVELS,
    describeGuess: ([, row, col = 0]) => message("tree.queen", { row: row + 1, column: col + 1 }),
    signOf: ({ guess, depth }) => String(isByRows && guess ? rowAndColumn(guess[0]).column : depth),
    whenEmpty: t(strategy === "repair" ? "tree.none" : "tree.empty"),
  };
}

export function SearchTree({ state }: { state: QueensState }): VNode {
  return <Tree {...treeOf(state)} />;
}

export function panelsOf(state: QueensState): Panels {
  const { player, start } = state;
  const seek = (step: number): void => drive(state, () => player.seek(step));
  const Listing = (): VNode => (
    <Code
      puzzle="queens"
      strategy={start.value.strategy}
      counters={["guesses", "conflicts", "retractions", "solutions"]}
      moment={player.moment.value}
    />
  );
  return {
    log: () => <Log player={player} seek={seek} />,
    tree: () => <SearchTree state={state} />,
    code: () => (
      <>
        {!isWide.value && <Strategy state={state} />}
        <Listing />
        <SettingSwitch name="pauseAtSolutions" />
      </>
    ),
    gallery: () => <Gallery state={state} />,
    compare: () => <Comparison state={state} />,
  };
}
