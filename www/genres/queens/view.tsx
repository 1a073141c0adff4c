// The N-Queens view: one state, what is worked out from it, and the shell that shows it.

import { computed, signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Exhibit } from "../../classroom/exhibit";
import { t } from "../../i18n";
import { message } from "../../i18n/message";
import { isWide, services } from "../../platform/browser";
import { readText } from "../../platform/decode";
import { action } from "../../player/sentence";
import { Activities } from "../../shell/activities";
import { LabSwitch } from "../../shell/lab";
import { PanelArea, PanelChoice } from "../../shell/panels";
import { PuzzleShell } from "../../shell/puzzle-shell";
import type { View } from "../../shell/view";
import { Words } from "../../shell/words";
import { Button } from "../../ui/controls";
import { openDialog } from "../../ui/overlays";
import { boardViewOf } from "./board/board-view";
import { layOutForPrint } from "./board/print";
import { Controls, historyOf } from "./panels/controls";
import { CountNote } from "./panels/count";
import { openReview } from "./panels/review";
import { Size } from "./panels/size";
import { ExportDialog, ImportDialog } from "./panels/text";
import { Strategy, panelsOf, treeOf } from "./panels/watch";
import "./queens.css";
import { chooseMode, count, importText, openRoute } from "./state/commands";
import { addressOf, legendOf, sceneOf, sentenceOf } from "./state/present";
import { QueensState } from "./state/state";

export function createView(): View {
  const state = new QueensState(services);
  const { mode, player, presenter } = state;
  const scene = computed(() => sceneOf(state));
  const sentence = computed(() => sentenceOf(state));
  const legend = computed(() => legendOf(scene.value).join(" "));
  const plain = { board: boardViewOf(state, scene), sentence, legend };
  const lab = new LabSwitch(mode, async () => (await import("./lab")).createLab(state, plain));
  const address = computed(() => lab.extend(addressOf(state)));
  const history = historyOf(state);
  const choice = { panels: panelsOf(state), chosen: signal("tree") };
  const print = (): void => layOutForPrint(state, scene.value);

  const exhibit = (): Exhibit => ({
    ...(lab.shown.value ?? plain),
    ...{ name: "queens", mode, address, tree: treeOf(state) },
  });

  function Main(): VNode {
    if (lab.shown.value?.whole.value) return lab.shown.value.whole.value;
    const isWatching = mode.value === "watch";
    const shown = lab.shown.value ?? plain;
    return (
      <PuzzleShell
        mode={mode.value}
        board={shown.board}
        boardLabel={t("chess.board")}
        legend={shown.legend}
        history={history}
        heading={
          <>
            <Size state={state} />
            {mode.value !== "play" && (
              <Button label={t("count.start")} onClick={() => count(state)} />
            )}
            {isWatching && (
              <lab.Heading>
                {isWide.value ? <Strategy state={state} /> : <PanelChoice {...choice} />}
              </lab.Heading>
            )}
          </>
        }
        words={<Words sentence={shown.sentence} player={player} />}
        controls={<Controls state={state} history={history} />}
      >
        <Activities player={player} presenter={presenter} jobs={[state.count.job]} />
        <CountNote state={state} />
        {isWatching && (
          <lab.Panel>
            <PanelArea {...choice} />
          </lab.Panel>
        )}
      </PuzzleShell>
    );
  }

  return {
    Main,
    address,
    prepare: lab.prepare,
    open(route) {
      addEventListener("beforeprint", print);
      if (!state.hasOpened || route.hash !== address.value.hash)
        lab.open(route, (rest) => openRoute(state, rest));
    },
    leave() {
      removeEventListener("beforeprint", print);
      player.pause();
    },
    modes: { current: mode, choose: (chosen) => chooseMode(state, chosen) },
    commands: [
      action("import.title", () => openDialog(<ImportDialog state={state} />)),
      action("export.title", () => openDialog(<ExportDialog state={state} exhibit={exhibit()} />)),
    ],
    async receive(content) {
      if (Array.isArray(content)) return false;
      const isFile = typeof content !== "string";
      const text = !isFile
        ? content
        : !content.type.startsWith("image/") && (await readText(content));
      // Only what is plainly a Slitherlink leads out of this view, or a file that holds no queens.
      if (!text || /slither|penpa|\dx\dt/.test(text)) return false;
      const reason = importText(state, text, openReview);
      if (reason && isFile && !text.includes("Q")) return false;
      if (reason) presenter.say(message("import.refused", { reason }), "conflict");
      return true;
    },
  };
}
