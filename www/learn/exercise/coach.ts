// One exercise on a board of its own, which stores nothing. The engine judges every move on it.

import { computed, effect, signal, untracked } from "@preact/signals";
import { MARK, markOf, slotOf } from "../../canvas/slots";
import { type Message, message } from "../../i18n/message";
import { Records, memoryStorage } from "../../platform/records";
import type { Services } from "../../platform/services";
import { loadSettings } from "../../platform/settings";
import { type Point, pagesOf, turn } from "../../player/argument";
import { Job } from "../../player/job";
import { type Sentence, action, atPoint, sentence } from "../../player/sentence";
import { hint, offerMove } from "../../puzzle/commands/hints";
import { erase } from "../../puzzle/commands/moves";
import { open } from "../../puzzle/commands/opening";
import { sceneOf } from "../../puzzle/present/scene";
import type { Genre } from "../../puzzle/state/genre";
import { begin } from "../../puzzle/state/open-game";
import type { Overlay, Scene } from "../../puzzle/state/scene";
import { boardAt, isClaim, ownMark } from "../../puzzle/state/snapshot";
import { PuzzleState } from "../../puzzle/state/state";
import {
  BoardFlag,
  type BoardSnapshot,
  type Change,
  type Judged,
  type Posed,
  type ShownStep,
} from "../../wasm/gridtrace";
import type { Taught } from "../taught";

/** A second press turns a line into a cross, so a wrong mark is given time for one. */
const GRACE_MS = 600;

export interface Exercise extends Posed {
  about: Message;
  ask: Message;
  praise: Message;
  /** Where a move that Hint has made does not count, the words for it. */
  praiseIfShown?: Message;
  /** Whether the board shows where to look, and the right tool is at hand. */
  isGuided: boolean;
  onDone: () => void;
}

/** `aside` is a right mark that is no part of the move to find. */
type Standing = "untouched" | "partly" | "aside" | "done";

/** While one wrong mark is being explained, all else that it breaks would only distract. */
function withoutAlarms(board: BoardSnapshot): BoardSnapshot {
  return { ...board, badDots: [], slots: board.slots.map((slot) => slot & ~BoardFlag.Wrong) };
}

function wordsAgainst(step: ShownStep | null): Message[] {
  if (!step) return [message("exercise.unproved")];
  // A what-if's own headline speaks to someone who has not yet made the mark.
  if (step.reason === "what-if") return [message("exercise.refuted")];
  return [message("exercise.wrong"), step.sentence];
}

export class Coach<G extends Genre> {
  readonly state: PuzzleState<G>;
  readonly exercise = signal<Exercise | undefined>();
  readonly standing = signal<Standing>("untouched");
  readonly #judging = new Job();
  #judged: Judged | undefined;
  /** The exercise in which Hint has made the move. Starting it again does not unsay that. */
  readonly #shownIn = signal<Exercise | undefined>();

  constructor(
    taught: Taught<G>,
    worker: Services["worker"],
    private readonly grace = GRACE_MS,
  ) {
    const storage = memoryStorage();
    const records = new Records(
      () => storage,
      () => {},
    );
    // The player's aids would make the learner's moves for them, so the settings are fresh too.
    this.state = new PuzzleState(taught.genre, {
      records,
      settings: loadSettings(records),
      worker,
    });
    effect(() => {
      const position = this.state.session.position.value;
      untracked(() => this.#judge(position));
    });
  }

  readonly #start = computed(
    () => this.exercise.value && boardAt(this.state.genre, this.exercise.value.position),
  );

  readonly #praise = computed(() => {
    const exercise = this.exercise.value;
    return (exercise === this.#shownIn.value && exercise?.praiseIfShown) || exercise?.praise;
  });

  readonly sentence = computed((): Sentence => {
    const [exercise, standing] = [this.exercise.value, this.standing.value];
    const answer = this.state.presenter.sentence;
    if (answer || !exercise) return answer ?? sentence([]);
    if (standing === "done") return sentence(this.#praise.value ?? [], "solution");
    const lead = standing === "untouched" ? exercise.about : message(`exercise.${standing}`);
    return sentence([lead, exercise.ask]);
  });

  /** What was given is drawn in the solver's ink, so that the learner's own marks stand out. */
  readonly scene = computed((): Scene => {
    const [scene, start, exercise] = [sceneOf(this.state), this.#start.value, this.exercise.value];
    if (!start || scene.board.solved) return scene;
    const isGiven = (slot: number, at: number): boolean =>
      markOf(slot) !== MARK.unknown && markOf(slot) === markOf(start.slots[at]);
    const { slots, ...rest } = scene.wrong ? withoutAlarms(scene.board) : scene.board;
    const board = { ...rest, slots: slots.map((slot, at) => (isGiven(slot, at) ? 0 : slot)) };
    const solver = slots.map((slot, at) => (isGiven(slot, at) ? markOf(slot) : 0));
    const isLit = exercise?.isGuided && this.standing.value !== "done" && !scene.wrong;
    const { premises, figures } = (isLit && exercise.step) || {};
    // These say where the argument starts, and no more.
    const starts = figures?.filter(
      (it) => it.shape === "dot" || (it.shape === "region" && it.tone === 0),
    );
    return { spotlight: { premises, figures: starts }, ...scene, board, solver };
  });

  get isJudging(): boolean {
    return this.#judging.isRunning;
  }

  begin(exercise: Exercise): void {
    this.exercise.value = exercise;
    this.standing.value = "untouched";
    const [{ genre }, first] = [this.state, exercise.isGuided && exercise.answers[0]?.[0]?.to];
    this.state.tool.value = genre.tools.find((tool) => tool === first) ?? genre.tools[0];
    open(this.state, begin(genre, exercise.position), { mode: "play", keepsWayBack: false });
    this.state.session.lockMarks();
  }

  async hint(): Promise<void> {
    const [{ state }, step] = [this, this.exercise.value?.step];
    const next = state.presenter.answer.value?.next;
    if (next) return next();
    if (this.#judged?.wrong.length) return this.#object(this.#judged);
    if (!step || this.standing.value === "done") return hint(state);
    const [look, made] = [message("exercise.look"), message("exercise.shown")];
    offerMove(state, { ...step, look }, made, () => (this.#shownIn.value = this.exercise.value));
  }

  #judge(position: string): void {
    this.#judged = undefined;
    if (!this.exercise.value) return;
    void this.#judging
      .run(message("activity.checking"), async (options) => {
        const { genre, engine } = this.state;
        const judged = await engine.run("judge", [genre.name, position], options);
        if (judged.wrong.length > 0) await new Promise((done) => setTimeout(done, this.grace));
        return judged;
      })
      .then(
        (judged) => ((this.#judged = judged).wrong.length ? this.#object(judged) : this.#approve()),
        (error: Error) => error.name !== "AbortError" && this.state.presenter.refuse(error),
      );
  }

  #approve(): void {
    const [exercise, start] = [this.exercise.value, this.#start.value];
    if (!exercise || !start || this.standing.value === "done") return;
    const { answers, step, isGuided } = exercise;
    const praise = this.#praise.value ?? exercise.praise;
    const board = this.state.session.board.value;
    const isMade = ({ at, to }: Change): boolean => ownMark(board, at) === MARK[to];
    const found = answers.find((answer) => answer.every(isMade));
    if (found || board.solved) {
      this.standing.value = "done";
      if (praise === exercise.praise) exercise.onDone();
      this.state.presenter.show(undefined);
      const isOwn = step?.changes.some(({ at }) => String(at) === String(found?.[0]?.at));
      if (step && isOwn && !isGuided && !board.solved)
        this.#argue(sentence([praise, step.sentence], "solution"), step, start, {});
      return;
    }
    const wanted = new Set(
      [...answers.flat(), ...(step?.changes ?? [])].map(({ at }) => slotOf(board, at)),
    );
    const added = [...board.slots.keys()].filter(
      (at) => isClaim(board.slots[at]) && !isClaim(start.slots[at]),
    );
    const isOnTrack = !step || added.some((at) => wanted.has(at));
    this.standing.value = added.length === 0 ? "untouched" : isOnTrack ? "partly" : "aside";
  }

  #object({ wrong, mended, step }: Judged): void {
    const remedy = action("hint.button.erase", () => erase(this.state, wrong), {
      count: wrong.length,
    });
    const headline = sentence(wordsAgainst(step), "conflict", remedy);
    if (step) this.#argue(headline, step, boardAt(this.state.genre, mended), { wrong });
    else this.state.presenter.show({ sentence: headline, overlay: { wrong } });
  }

  /** The headline is shown on the learner's board, and each card on the one that it argues from. */
  #argue(headline: Sentence, step: ShownStep, board: BoardSnapshot, overlay: Overlay): void {
    const { premises, figures, outline, beats, reason } = step;
    const spotlight = { premises, reason, sentence: step.sentence };
    const [first] = pagesOf(step);
    const tell = (point: Point | undefined): void =>
      this.state.presenter.show({
        sentence: atPoint(headline, step, point, tell),
        overlay:
          point === undefined
            ? { ...overlay, spotlight: { ...spotlight, figures } }
            : { board, spotlight: { ...spotlight, outline, beats, point } },
        next: first && (() => tell(turn(step, point, 1) ?? first)),
      });
    tell(undefined);
  }
}
