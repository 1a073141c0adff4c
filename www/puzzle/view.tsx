// A genre's view: one state, what is worked out from it, and the shell that shows it.

import { type ReadonlySignal, computed, effect, untracked } from "@preact/signals";
import type { VNode } from "preact";
import type { Exhibit } from "../classroom/exhibit";
import { t } from "../i18n";
import {
  isOnHomeScreen,
  isVisible,
  keepStorage,
  reducesMotion,
  services,
} from "../platform/browser";
import { dismiss, notify } from "../platform/notices";
import { nameOfKey } from "../platform/records";
import { action } from "../player/sentence";
import { Activities } from "../shell/activities";
import { LabSwitch, type LabView } from "../shell/lab";
import { PuzzleShell } from "../shell/puzzle-shell";
import { MODES, type View } from "../shell/view";
import { Words } from "../shell/words";
import { openDialog } from "../ui/overlays";
import { followOtherTabs } from "./commands/moves";
import { openRoute } from "./commands/opening";
import { chooseMode } from "./commands/watching";
import { BoardsDialog } from "./files/boards";
import { ExportDialog } from "./files/export";
import { ImportDialog, receive } from "./files/import";
import { treeOf } from "./modes/watch";
import type { GenrePage, PageState } from "./parts/page";
import { layOutForPrint } from "./parts/print";
import { Rules } from "./parts/rules";
import { TechniqueButton, TechniquePanel } from "./parts/technique";
import { useHistoryKeys } from "./parts/tools";
import { addressOf } from "./present/address";
import { sceneOf } from "./present/scene";
import { sentenceOf } from "./present/sentence";
import { lookForRunEnd } from "./state/run-end";
import { idOfRecord } from "./state/saved-games";
import type { Scene } from "./state/scene";
import { PuzzleState } from "./state/state";

/** A run that starts by itself leaves the rules up for as long as so many steps would take. */
const STEPS_FOR_RULES = 6;

function openBoards(state: PageState): void {
  dismiss("backup.installed");
  openDialog(<BoardsDialog state={state} />);
}

/** Keeps the state in touch with the browser: its other tabs, its printer and its storage. */
function connect(state: PageState, scene: ReadonlySignal<Scene>): void {
  const { session } = state;
  if (isOnHomeScreen && !state.services.records.names().some((name) => idOfRecord(name)))
    notify(
      "backup.installed",
      action("backup.restore", () => openBoards(state)),
    );
  addEventListener("storage", ({ key }) => {
    if (idOfRecord(nameOfKey(key)) === session.record.value.id) followOtherTabs(state);
  });
  addEventListener("pageshow", () => followOtherTabs(state));
  addEventListener("pagehide", () => state.clock.tick());
  addEventListener("beforeprint", () => state.isShown.value && layOutForPrint(state, scene.value));
  effect(() => void (state.isSeen.value = isVisible.value));
  // Some browsers ask the user, so this waits until there is something to lose.
  const hasBegun = computed(() => session.record.value.begun);
  effect(() => void (hasBegun.value && untracked(keepStorage)));
}

export function createPuzzleView(genre: GenrePage, genres: GenrePage[]): View {
  const { NewPuzzleDialog } = genre;
  const chooseNew = NewPuzzleDialog && ((): void => openDialog(<NewPuzzleDialog state={state} />));
  const state: PageState = new PuzzleState(genre, services, chooseNew, genres);
  const { mode, solver, presenter, technique, verdicts, making } = state;
  const lab = new LabSwitch(mode, genre.strategies, (): LabView => createLab(plain));
  const { modes, code, createLab, jobs = [], Note } = genre.parts(state, lab);
  const offered = MODES.filter((name) => (name === "code" ? code : modes[name]));
  const whole = computed(() => (mode.value === "code" ? code : undefined));
  const parts = computed(() => modes[mode.value] ?? modes.watch);
  const scene = computed(() => sceneOf(state, parts.value.overlay?.()));
  const sentence = computed(() => sentenceOf(state, parts.value.sentence));
  const legend = computed(() => genre.legend(scene.value).join(" "));
  const plain = { board: genre.boardView(state, scene, sentence), sentence, legend };
  const address = computed(() => lab.extend(addressOf(state, whole.value?.query())));
  const isTiled = computed(() => !!state.session.board.value.patch);
  const statesRules = computed(() => sentence.value.statesRules);
  connect(state, scene);
  lookForRunEnd(state);
  const exhibit = (): Exhibit => ({
    ...(lab.shown.value ?? plain),
    ...{ name: genre.name, mode, address, tree: treeOf(state) },
  });

  function Framed(): VNode {
    useHistoryKeys(state);
    if (lab.shown.value?.whole.value) return lab.shown.value.whole.value;
    const { Heading, Actions, Panel, Controls } = parts.value;
    const shown = lab.shown.value ?? plain;
    const isPlain = shown === plain;
    return (
      <PuzzleShell
        mode={mode.value}
        board={shown.board}
        boardLabel={t(`board.${genre.name}${isTiled.value ? ".tiled" : ""}`)}
        legend={shown.legend}
        heading={<Heading state={state} />}
        words={
          <Words sentence={shown.sentence} player={solver.player}>
            {isPlain && statesRules.value && <Rules state={state} />}
            {Actions && <Actions state={state} />}
            {isPlain && <TechniqueButton state={state} scene={scene} />}
          </Words>
        }
        controls={<Controls state={state} />}
      >
        <Activities
          player={solver.player}
          presenter={presenter}
          jobs={[making, ...verdicts.jobs, ...jobs]}
        />
        {Note && <Note />}
        {isPlain && technique.value ? (
          <TechniquePanel state={state} name={technique.value} />
        ) : (
          Panel && <Panel state={state} />
        )}
      </PuzzleShell>
    );
  }

  return {
    Main: () => (whole.value ? <whole.value.Main /> : <Framed />),
    address,
    terms: computed(() => genre.termsOf?.(state.session.board.value)),
    open(route) {
      const { hash, memo } = address.value;
      followOtherTabs(state);
      const isAsLeft = state.hasOpened && route.hash === hash && (route.memo ?? memo) === memo;
      if (!isAsLeft) lab.open(route, (rest) => openRoute(state, rest));
      if (!offered.includes(mode.value)) chooseMode(state, "watch");
      state.isShown.value = true;
      const wait = genre.graded && !route.query.has("step") ? STEPS_FOR_RULES : 0;
      if (route.query.has("play") && mode.value === "watch" && !reducesMotion.value)
        presenter.drive((player) => player.play(1 - wait));
    },
    leave() {
      solver.player.pause();
      state.isShown.value = false;
    },
    modes: { offered, current: mode, choose: (chosen) => chooseMode(state, chosen) },
    commands: [
      action("open.title", () => openBoards(state)),
      action("import.title", () => openDialog(<ImportDialog state={state} />)),
      action("export.title", () => openDialog(<ExportDialog state={state} exhibit={exhibit()} />)),
    ],
    intercept: (content) => !!whole.value?.intercept(content),
    receive: (content) => receive(state, content),
  };
}
