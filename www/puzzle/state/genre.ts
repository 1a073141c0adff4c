// What a genre tells the shared state and commands. It needs no browser; `GenrePage` has the rest.

import type { TaskOptions, TaskRunner } from "../../engine/protocol";
import type { Message } from "../../i18n/message";
import type { Settings, Switch } from "../../platform/settings";
import type { Mode } from "../../shell/view";
import type { IconName } from "../../ui/icon";
import {
  type BoardSnapshot,
  Game,
  type Grade,
  type Lesson,
  type Made,
  type Mark,
  type Place,
  Run,
  type ShownHint,
} from "../../wasm/gridtrace";
import type { Overlay } from "./scene";

export interface Example {
  /** Its title is at `example.NAME`. */
  name: string;
  route: string;
  /** It is meant to be watched with this one. */
  strategy?: string;
}

/** What a board is asked for by. */
export interface Shape {
  width: number;
  height: number;
  /** Any but the usual sort of board, such as a tiling. */
  kind?: string;
}

export interface Order extends Shape {
  grade: Grade;
  symmetry?: string;
}

type Engine = TaskRunner<"engine">;

export interface TutorialLesson {
  /** Its words are at `tutorial.NAME.title`, `.about`, `.ask` and `.done`. */
  name: string;
  /** It has exactly one solution. */
  drawing: string;
  /** The move to make. Without one, the puzzle is to be finished. */
  technique?: string;
}

/** It needs its technique, and none that comes later in the series. The first needs only the rules. */
export interface SeriesPuzzle {
  technique: string;
  grade: Grade;
  route: string;
}

/** What Learn needs of a genre. */
export interface Course {
  /** Learn's addresses and stored progress name no genre for it. Only one course may say so. */
  isUnnamed?: true;
  lessons: [TutorialLesson, ...TutorialLesson[]];
  series: [SeriesPuzzle, ...SeriesPuzzle[]];
  /** The daily puzzles, from Monday. People compare their times, so this is frozen. */
  week: Order[];
  /** Those that serve on that kind of board, easiest first. */
  techniques(kind?: string): Lesson[];
  /** A kind of board with techniques of its own, which can be read about but not practised. */
  otherKind?: string;
  /** What practice asks for, with each technique that the usual words do not suit. */
  asks?: Record<string, Message>;
}

export interface Graded {
  /** What New puzzle makes. */
  orderOf(settings: Settings): Order;
  remember(settings: Settings, order: Order): void;
  presets: Order[];
  generate(engine: Engine, order: Order, seed: number, options: TaskOptions): Promise<Made>;
  /** Those that a booklet offers, smallest first, each `W/H` or `KIND/W/H`. */
  bookletSizes: string[];
  course?: Course;
}

export interface Genre {
  /** As in an address, and as the engine knows it. */
  name: string;
  /** The board of a first visit, and one that has nothing given. */
  firstRoute: string;
  blankRoute: string;
  examples: Example[];
  /** The first of each is the default. A tool's name is at `tool.NAME`. */
  strategies: readonly [string, ...string[]];
  tools: readonly [IconName, ...IconName[]];
  /** What a place holds before it is marked. */
  unmarked: Mark;
  /** The setting by which a hint leads on to a mark that says yes, if it is not `hintLines`. */
  fullHints?: Switch;
  /** Its players seldom write the obvious crosses, so a hint shows them and goes on from there. */
  hintsSkipObvious?: true;
  /** A blank board is a puzzle too, and a press in Watch changes what is given, as in Create. */
  setsUpInWatch?: true;
  /** The prefixes of its saved games, each with the routes that it takes. Else `NAME-game`. */
  storedUnder?: Record<string, RegExp>;
  /** Puzzles with one solution have a live verdict and a grade, and are generated and printed. */
  graded?: Graded;

  isBlank(route: string): boolean;
  rules(board: BoardSnapshot): Message;
  shapeOf(board: BoardSnapshot): Shape;
  /** The name of a puzzle that has been given none, if it is not the genre's. */
  titleOf?(route: string): Message | undefined;
  /** The first broken rule that the board shows, if the engine's `complaint` does not name it. */
  faultOf?(board: BoardSnapshot): Message | undefined;
  /** The verdict on marks that come from outside, if they are a whole answer and a wrong one. */
  faultOfAnswer?(position: string): Message | undefined;
  /** Why a position cannot be completed, if Check can say so plainly. */
  deadEnd?(position: string): { sentence: Message; premises: Place[] } | undefined;
  /** The cells that a hint first points to, if not those round its move. */
  whereToLook?(hint: Pick<ShownHint, "look" | "beats">): Place[] | undefined;
  /** Adds whatever follows from a player's move, before it is committed. */
  finishMove?(game: Game, settings: Settings, isByHand: boolean): void;
  /** What its painter needs besides, for the game and for a step of a run. */
  gameOverlay?(settings: Settings, mode: Mode): Overlay;
  stepOverlay?(run: Run, strategy: string): Overlay;
}

export const isSetting = ({ setsUpInWatch }: Genre, mode: Mode): boolean =>
  mode === "create" || (mode === "watch" && !!setsUpInWatch);
