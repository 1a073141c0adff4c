// All that My code holds for one genre: the task, its code, and the last run's result.

import { type Signal, batch, computed, effect, signal, untracked } from "@preact/signals";
import { type Message, message } from "../i18n/message";
import { nameOfKey } from "../platform/records";
import { FAR, Player } from "../player/player";
import { EXERCISES, isProgramRecord, readProgram, saveProgram, taskOf } from "../progress/programs";
import type { PageState, Part } from "../puzzle/parts/page";
import { boardAt } from "../puzzle/state/snapshot";
import { dialog } from "../ui/overlays";
import { type BoardSnapshot, Run } from "../wasm/gridtrace";
import { type Choices, type Result, attempt, examine } from "./examine";
import { partsOf } from "./exercises";
import type { BoardText } from "./protocol";
import { Sandbox, type Stage } from "./sandbox/sandbox";
import { SOURCES } from "./sources";

/** What a genre tells My code. */
export interface CodeGenre {
  /** Names the open board, or changes it. */
  Title: Part;
  /** Besides its exercises, it judges whole programs, which race these strategies. */
  takesPrograms?: { rivals: string[] };
  /** The open board as a program is given it, or another if the exercises cannot solve that. */
  textOf(board: BoardSnapshot, route: string): BoardText;
  positionOf(text: BoardText): string;
}

export interface Examined extends Result {
  source: string;
  position: string;
  isWhole: boolean;
  /** The step at which the verdict is told. */
  home: number;
}

const sandbox = new Sandbox();

export class Workspace {
  readonly source = signal("");
  readonly work = signal<{ stage: Stage | "recording"; share?: number }>();
  readonly result = signal<Examined>();
  /** Why the last run has no result. */
  readonly notice = signal<Message>();
  readonly choices = signal<Omit<Choices, "size">>({});
  readonly isRacing = signal(false);
  readonly player: Player;
  #running: AbortController | undefined;

  constructor(
    readonly state: PageState,
    readonly genre: CodeGenre,
    /** The task, and which of its saved copies is open. */
    readonly copy: Signal<string>,
  ) {
    const { settings } = state.services;
    this.player = new Player({ ...settings, foldTrivial: signal(false) });
    effect(() => void (this.task.value && untracked(() => this.#reset())));
    effect(() => this.#read(copy.value));
    effect(() => void (this.openPosition.value && untracked(() => this.#followBoard())));
    // A backup is restored in a dialog.
    effect(() => void (dialog.value ?? this.reload()));
    addEventListener("storage", ({ key }) => isProgramRecord(nameOfKey(key)) && this.reload());
  }

  readonly task = computed(() => taskOf(this.copy.value));

  readonly exercise = computed(() => {
    const exercise = EXERCISES.find(({ name }) => name === this.task.value);
    return exercise && { ...exercise, ...partsOf(exercise, SOURCES) };
  });

  readonly #openText = computed(() => {
    const { board, route } = this.state.session;
    return this.genre.textOf(board.value, route.value);
  });

  readonly openPosition = computed(() => this.genre.positionOf(this.#openText.value));

  readonly openBoard = computed(() => boardAt(this.state.genre, this.openPosition.value));

  /** The board that is shown: a failing case's, or else the open one. */
  readonly position = computed(() => this.result.value?.position ?? this.openPosition.value);
  readonly board = computed(() => boardAt(this.state.genre, this.position.value));

  /** The result is of the code as it stands, so its lines are the editor's. */
  readonly isCurrent = computed(() => this.result.value?.source === this.source.value);

  /** The index of the innermost call at the step that is shown. */
  readonly top = computed(() => {
    const step = this.isRacing.value ? 0 : this.player.glance.value.position;
    return this.result.value?.recording?.tops[step - 1] ?? -1;
  });

  readonly isHome = computed(
    () => !this.isRacing.value && this.player.moment.value.position === this.result.value?.home,
  );

  /** Another tab or a backup may have changed the code. */
  reload(): void {
    this.#read(this.copy.peek());
  }

  #read(copy: string): void {
    const saved = readProgram(this.state.services.records, copy);
    this.source.value = saved?.source ?? this.exercise.peek()?.starter ?? "";
  }

  edit(source: string): void {
    if (source === this.source.value) return;
    this.state.presenter.run(() => {
      [this.source.value, this.notice.value] = [source, undefined];
      this.copy.value = saveProgram(this.state.services.records, this.copy.value, { source });
      this.choices.value = {};
    });
  }

  choose(choices: Omit<Choices, "size">): void {
    this.choices.value = { ...this.choices.value, ...choices };
    if (this.isCurrent.value) void this.run();
  }

  /** Code that Run has been pressed for goes on to the next board. */
  #followBoard(): void {
    const isShown = this.state.mode.value === "code" && this.state.isShown.value;
    if (!isShown || !this.isCurrent.value || !this.result.value?.isCorrect) this.#reset();
    // To end a run is to start Python afresh, so a short one is left to finish first.
    else if (!this.#running || this.work.value?.stage === "recording") void this.run();
  }

  #reset(): void {
    this.stop();
    this.notice.value = undefined;
    this.#show(undefined);
  }

  async run(isWhole = false): Promise<void> {
    this.#running?.abort();
    const { signal } = (this.#running = new AbortController());
    const [source, exercise, text] = [this.source.value, this.exercise.value, this.#openText.value];
    const opened = this.openPosition.value;
    this.state.presenter.run(() => this.player.pause());
    this.notice.value = undefined;
    try {
      const ask = await sandbox.open(signal, (stage, share) => {
        if (!signal.aborted) this.work.value = { stage: isWhole ? "recording" : stage, share };
      });
      const result = await (exercise
        ? attempt(ask, exercise, source, text, isWhole)
        : examine(ask, source, { ...this.choices.value, size: Number(text), isWhole }));
      const steps = result.recording?.tops.length ?? 0;
      const home = result.mistake?.step ?? (result.isCorrect ? Math.min(1, steps) : steps);
      const from = this.player.moment.value.position;
      this.#show({
        ...result,
        source,
        isWhole,
        home,
        position: this.genre.positionOf(result.board ?? text),
      });
      if (isWhole) this.player.seek(from);
      if (result.isCorrect) {
        const kept = { source: this.source.value, passed: true };
        saveProgram(this.state.services.records, this.copy.value, kept);
      }
    } catch {
      if (signal.aborted) return;
      const stage = isWhole ? "running" : (this.work.value?.stage ?? "running");
      this.#running.abort();
      this.#show(undefined);
      this.notice.value = message(`program.cannot.${stage}`);
    }
    [this.#running, this.work.value] = [undefined, undefined];
    if (this.openPosition.value === opened) void this.#recordRest();
    else this.#followBoard();
  }

  /** The first steps can be watched while the others are recorded. */
  async #recordRest(): Promise<void> {
    const [{ player }, opening] = [this, this.result.value];
    const more = await opening?.rest?.().catch(() => undefined);
    if (!opening?.rest || this.result.value !== opening) return;
    const { position, atEnd, step } = player.moment.value;
    const goesOn = player.playing.value || (atEnd && step?.kind !== "solution");
    const { recording = opening.recording, output = opening.output } = more ?? {};
    batch(() => {
      this.result.value = {
        ...opening,
        recording,
        output: opening.isCorrect ? output : opening.output,
        rest: undefined,
      };
      if (this.isRacing.value) return;
      this.#load(position);
      if (goesOn) player.play(0);
    });
  }

  stop(): void {
    if (!this.#running) return;
    const hasVerdict = this.work.value?.stage === "recording";
    this.#running.abort();
    [this.#running, this.work.value] = [undefined, undefined];
    if (hasVerdict) return;
    this.#show(undefined);
    this.notice.value = message("program.stopped");
  }

  /** A new run of what the program did. Its owner frees it. */
  replay(): Run {
    const { steps = [], first = [0, 0] } = this.result.peek()?.recording ?? {};
    const position = this.position.peek();
    return Run.recorded(
      this.state.genre.name,
      position,
      Int32Array.from(steps),
      first[0],
      first[1],
    );
  }

  #show(result: Examined | undefined): void {
    batch(() => {
      this.result.value = result;
      this.leaveRace();
    });
  }

  /** Back to the program alone, at the step of its verdict. */
  leaveRace(): void {
    this.isRacing.value = false;
    this.#load(this.result.value?.home ?? 0);
  }

  #load(step: number): void {
    this.player.load(() => this.replay());
    // The timeline then spans the whole run from the start.
    this.player.run.travel(FAR, "never", Infinity);
    this.player.run.travel(0, "never", Infinity);
    this.player.seek(step);
  }

  solve(): void {
    this.player.seek(FAR, this.isRacing.value ? "never" : "solution");
  }
}
