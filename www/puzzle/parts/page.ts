// What a genre puts on the page: its painter, its gestures and its own panels.

import type { ReadonlySignal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import type { BoardView } from "../../canvas/board";
import type { PaintContext } from "../../canvas/pens";
import type { Message } from "../../i18n/message";
import { Job } from "../../player/job";
import type { Received } from "../../platform/inbox";
import type { Sentence } from "../../player/sentence";
import type { TreeProps } from "../../player/tree";
import { LabSwitch, type LabView, type Showing } from "../../shell/lab";
import type { Mode } from "../../shell/view";
import type { IconName } from "../../ui/icon";
import type { BoardSnapshot } from "../../wasm/gridtrace";
import type { Proofing } from "./proofing";
import type { Genre } from "../state/genre";
import type { Overlay, Scene } from "../state/scene";
import { PuzzleState } from "../state/state";

export type PageState = PuzzleState<GenrePage>;
export type PartProps = { state: PageState };
export type Part = FunctionComponent<PartProps>;

/** What a mode puts into the shell. */
export interface ModeParts {
  Heading: Part;
  /** Beside the sentence's own buttons. */
  Actions?: Part;
  /** Under the words, unless a technique is being explained there. */
  Panel?: Part;
  Controls: Part;
  /** What the board shows, and the page says, while there is no answer to a command. */
  overlay?: () => Overlay | undefined;
  sentence?: () => Sentence | undefined;
}

/** A mode that lays out the whole view by itself. */
export interface WholeMode {
  Main: FunctionComponent;
  /** What it adds to the address. */
  query(): Record<string, string | false>;
  intercept(content: Received): boolean;
}

/** What is made for one view, and may close over state of the genre's own. */
export interface ViewParts {
  /** A mode that is left out is neither offered nor opened. */
  modes: Partial<Record<Mode, ModeParts>> & { watch: ModeParts };
  code?: WholeMode;
  createLab: (plain: Showing) => LabView;
  /** Its own long work, and what tells of that in every mode. */
  jobs?: Job[];
  Note?: FunctionComponent;
}

/** What each draws in a square of 20 by 20, by the key of its caption. */
export type RuleDrawings = Record<string, VNode>;

export interface GenrePage extends Genre {
  /** `phase` is how far the scene's step has grown, from 0 to 1. */
  paint(canvas: PaintContext, scene: Scene, phase?: number): void;
  /** The names of the marks that the scene has. Their words are at `legend.NAME`. */
  legend(scene: Scene): string[];
  boardView(
    state: PuzzleState,
    scene: ReadonlySignal<Scene>,
    sentence: ReadonlySignal<Sentence>,
  ): BoardView;
  tree(state: PuzzleState): Pick<TreeProps, "levels" | "describeGuess" | "signOf" | "whenEmpty">;
  parts(state: PageState, lab: LabSwitch): ViewParts;
  /** The keys of its board, each at `keys.NAME`. */
  keys: string[];
  /** The side of a cell on paper, in CSS pixels. */
  paperCell: number;
  /** Those that Export offers besides links. */
  formats(board: BoardSnapshot): string[];
  nameOfKind?: (kind: string) => string;
  /** Names the entry `terms.NAME`, if the pieces of this board go by other names. */
  termsOf?(board: BoardSnapshot): string | undefined;
  /** If a tool's picture is not always that of its name. */
  iconOf?(tool: IconName, board: BoardSnapshot): IconName;
  /** With this, it is read from pictures. */
  proofing?: Proofing;
  /** Takes a text in its own way. Gives the reason if that is refused. */
  importText?: (state: PuzzleState, text: string) => Message | undefined;

  NewPuzzleDialog?: Part;
  BlankDialog?: Part;
  /** Shown with the rules, unless they do not suit the board. */
  ruleDrawings(board: BoardSnapshot): RuleDrawings | undefined;
  /** A picture for the tutorial's card. */
  Emblem?: FunctionComponent;
}
