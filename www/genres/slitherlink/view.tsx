// The Slitherlink view: one state, what is worked out from it, and the shell that shows it.

import { computed, effect, untracked } from "@preact/signals";
import type { VNode } from "preact";
import type { Exhibit } from "../../classroom/exhibit";
import { t } from "../../i18n";
import { isOnHomeScreen, isVisible, keepStorage, services } from "../../platform/browser";
import { dismiss, fetched, notify } from "../../platform/notices";
import { nameOfKey } from "../../platform/records";
import { action } from "../../player/sentence";
import { Activities } from "../../shell/activities";
import { LabSwitch } from "../../shell/lab";
import { PuzzleShell } from "../../shell/puzzle-shell";
import type { View } from "../../shell/view";
import { Words } from "../../shell/words";
import { openDialog } from "../../ui/overlays";
import { boardViewOf } from "./board/board-view";
import { layOutForPrint } from "./board/print";
import { followOtherTabs } from "./commands/moves";
import { openRoute } from "./commands/opening";
import { chooseMode } from "./commands/watching";
import { CREATE } from "./create/create";
import { NewChoices } from "./parts/new-choices";
import { RulesPicture } from "./parts/rules";
import { TechniqueButton, TechniquePanel } from "./parts/technique";
import { historyOf } from "./parts/tools";
import { PLAY } from "./play/play";
import { addressOf } from "./present/address";
import { legendOf } from "./present/legend";
import { sceneOf } from "./present/scene";
import { RULES, sentenceOf } from "./present/sentence";
import { idOfRecord } from "./state/saved-games";
import { SlitherlinkState } from "./state/state";
import { treeOf, watchParts } from "./watch/watch";

const loadFiles = (): Promise<typeof import("./files")> =>
  fetched("failed.formats", () => import("./files"));

async function openBoards(state: SlitherlinkState): Promise<void> {
  const { BoardsDialog } = await fetched("failed.part", () => import("./files/boards"));
  dismiss("backup.installed");
  openDialog(<BoardsDialog state={state} />);
}

/** Keeps the state in touch with the browser: its other tabs, its printer and its storage. */
function connect(state: SlitherlinkState): void {
  const { session } = state;
  if (isOnHomeScreen && session.games.all().length === 0)
    notify(
      "backup.installed",
      action("backup.restore", () => openBoards(state)),
    );
  addEventListener("storage", ({ key }) => {
    if (idOfRecord(nameOfKey(key)) === session.record.value.id) followOtherTabs(state);
  });
  addEventListener("pageshow", () => followOtherTabs(state));
  addEventListener("pagehide", () => state.clock.tick());
  addEventListener("beforeprint", () => state.isShown.value && layOutForPrint(state));
  effect(() => void (state.isSeen.value = isVisible.value));
  // Some browsers ask the user, so this waits until there is something to lose.
  const hasBegun = computed(() => session.record.value.begun);
  effect(() => void (hasBegun.value && untracked(keepStorage)));
}

export function createView(): View {
  const state = new SlitherlinkState(services);
  const { mode, solver, presenter, technique, verdicts, making } = state;
  const scene = computed(() => sceneOf(state));
  const sentence = computed(() => sentenceOf(state));
  const legend = computed(() => legendOf(scene.value).join(" "));
  const plain = { board: boardViewOf(state, scene, sentence), sentence, legend };
  const lab = new LabSwitch(mode, async () => (await import("./lab")).createLab(state, plain));
  const address = computed(() => lab.extend(addressOf(state)));
  const isTiled = computed(() => !!state.session.board.value.patch);
  const statesRules = computed(() => sentence.value.parts.includes(RULES));
  const history = historyOf(state);
  const modes = { watch: watchParts(state, lab), play: PLAY, create: CREATE };
  connect(state);

  const exhibit = (): Exhibit => ({
    ...(lab.shown.value ?? plain),
    ...{ name: "slitherlink", mode, address, tree: treeOf(state) },
  });

  function Main(): VNode {
    if (lab.shown.value?.whole.value) return lab.shown.value.whole.value;
    const { Heading, Actions, Panel, Controls } = modes[mode.value];
    const shown = lab.shown.value ?? plain;
    const isPlain = shown === plain;
    return (
      <PuzzleShell
        mode={mode.value}
        board={shown.board}
        boardLabel={t(isTiled.value ? "board.slitherlink.tiled" : "board.slitherlink")}
        legend={shown.legend}
        history={history}
        heading={<Heading state={state} />}
        words={
          <Words sentence={shown.sentence} player={solver.player}>
            {isPlain && statesRules.value && <RulesPicture />}
            <NewChoices state={state} />
            {Actions && <Actions state={state} />}
            {isPlain && <TechniqueButton state={state} scene={scene} />}
          </Words>
        }
        controls={<Controls state={state} />}
      >
        <Activities
          player={solver.player}
          presenter={presenter}
          jobs={[making, ...verdicts.jobs]}
        />
        {isPlain && technique.value ? (
          <TechniquePanel state={state} name={technique.value} />
        ) : (
          Panel && <Panel state={state} />
        )}
      </PuzzleShell>
    );
  }

  return {
    Main,
    address,
    prepare: lab.prepare,
    open(route) {
      const { hash, memo } = address.value;
      followOtherTabs(state);
      const isAsLeft = state.hasOpened && route.hash === hash && (route.memo ?? memo) === memo;
      if (!isAsLeft) lab.open(route, (rest) => openRoute(state, rest));
      state.isShown.value = true;
    },
    leave() {
      solver.player.pause();
      state.isShown.value = false;
    },
    modes: { current: mode, choose: (chosen) => chooseMode(state, chosen) },
    commands: [
      action("open.title", () => openBoards(state)),
      action("import.title", async () => {
        const { ImportDialog } = await loadFiles();
        openDialog(<ImportDialog state={state} />);
      }),
      action("export.title", async () => {
        const { ExportDialog } = await loadFiles();
        openDialog(<ExportDialog state={state} exhibit={exhibit()} />);
      }),
    ],
    receive(content) {
      void loadFiles().then(({ receive }) => receive(state, content));
      return true;
    },
  };
}
