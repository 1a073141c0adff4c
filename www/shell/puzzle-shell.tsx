// The frame that all puzzles share: the board on its paper, and beside or below it a heading, the
// words, a panel and the controls. Each part has a fixed place, so nothing moves or is covered.

import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { Board, type BoardView } from "../canvas/board";
import { ZoomBar } from "../canvas/zoom-bar";
import { Legend } from "./legend";
import type { Mode } from "./view";

interface Props {
  mode: Mode;
  board: BoardView;
  boardLabel: string;
  legend: ReadonlySignal<string>;
  heading: ComponentChildren;
  words: ComponentChildren;
  /** Below the words. */
  children: ComponentChildren;
  controls: ComponentChildren;
}

export function PuzzleShell(props: Props): VNode {
  const { mode, board, boardLabel, legend, heading, words, children, controls } = props;
  // A click, since choosing the tool that is already chosen changes nothing.
  const stopPanningForTool = ({ target }: Event): void => {
    if ((target as Element).matches("[type=radio]")) board.camera.isPanning.value = false;
  };
  return (
    <main class="shell" data-mode={mode}>
      <div class="heading">{heading}</div>
      <div class="paper">
        <Board view={board} label={boardLabel} />
        <div class="margin">
          <Legend names={legend} />
          {board.camera.isLarge.value && <ZoomBar view={board} />}
        </div>
      </div>
      <div class="deck">
        {words}
        {children}
      </div>
      <div class="controls" onClick={stopPanningForTool}>
        {controls}
      </div>
    </main>
  );
}
