// Watch: the solver's steps, with the log, the tree, the code and the techniques to look into.

import { signal } from "@preact/signals";
import type { ComponentProps, VNode } from "preact";
import { t } from "../../i18n";
import { isWide } from "../../platform/browser";
import type { Switch } from "../../platform/settings";
import { Code } from "../../player/code";
import { Log } from "../../player/log";
import { FAR } from "../../player/player";
import { Transport } from "../../player/transport";
import { Tree, type TreeProps } from "../../player/tree";
import type { LabSwitch } from "../../shell/lab";
import { NO_PANEL, PanelArea, PanelChoice, type Panels } from "../../shell/panels";
import { Select, SettingSwitch, choicesOf } from "../../ui/controls";
import { solve, watch } from "../commands/watching";
import type { ModeParts, PageState, Part, PartProps } from "../parts/page";
import { shownMoment } from "../present/scene";
import type { Genre } from "../state/genre";

export function treeOf(state: PageState): TreeProps {
  const {
    presenter,
    solver: { player },
  } = state;
  const seek = (step: number): void => presenter.drive(() => player.seek(step));
  return { player, seek, ...state.genre.tree(state) };
}

export function SearchTree({ state, annotate }: PartProps & Pick<TreeProps, "annotate">): VNode {
  return <Tree {...treeOf(state)} annotate={annotate} />;
}

/** The settings that have a say in how a genre's runs are played. */
export const switchesOf = ({ graded }: Genre): Switch[] =>
  graded
    ? ["pauseAtSolutions", "paceByInterest", "foldTrivial"]
    : ["pauseAtSolutions", "paceByInterest"];

interface WatchOptions {
  Title: Part;
  counters: ComponentProps<typeof Code>["counters"];
  /** Besides the log, the tree and the code. */
  panels: Record<string, Part>;
  opensWith?: string;
}

export function watchMode(state: PageState, lab: LabSwitch, options: WatchOptions): ModeParts {
  const [{ genre, presenter }, { Title, counters, opensWith = NO_PANEL }] = [state, options];
  const { player, start } = state.solver;
  const seek = (step: number): void => presenter.drive(() => player.seek(step));
  const chosen = signal(opensWith);

  const Strategy = (): VNode => (
    <Select
      label={t("solver.strategy")}
      choices={choicesOf(`strategy.${genre.name}`, genre.strategies)}
      chosen={start.value.strategy}
      onChange={(strategy) => watch(state, { strategy })}
    />
  );
  const Listing = (): VNode => (
    <Code
      puzzle={genre.name}
      strategy={start.value.strategy}
      counters={counters}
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
        {switchesOf(genre).map((name) => (
          <SettingSwitch key={name} name={name} />
        ))}
      </>
    ),
  };
  for (const [name, Panel] of Object.entries(options.panels))
    panels[name] = () => <Panel state={state} />;
  // Where there are many solutions, Solve goes on to the next.
  const answer = (): unknown =>
    genre.graded ? solve(state) : presenter.drive(() => player.seek(FAR, "solution"));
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
    Controls: () => <Transport player={player} drive={presenter.drive} solve={answer} />,
  };
}
