// `New puzzle`: generates one in a worker, and starts on the next before it is asked for.

import { setSetting, settings } from "../app/settings";
import { type TaskOptions, TaskWorker } from "../engine/task-worker";
import { say, t } from "../i18n";
import { button, checkbox, segmented } from "../ui/controls";
import { type Child, el } from "../ui/dom";
import { Latest } from "../ui/emitter";
import { withMenu } from "../ui/overlays";
import { Game, type Made } from "../wasm/gridtrace";
import { sizeForm } from "./editing";
import { begin } from "./opening";
import type { Workspace } from "./workspace";

const GRADES = ["easy", "medium", "hard", "expert"];
const LARGEST_SIDE = 100;

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

/** The choice of grade and symmetry, which both ways of making a puzzle share. */
export function gradeControls(): HTMLElement[] {
  const grades = GRADES.map((value) => ({ value, label: t(`grade.${value}`) }));
  return [
    segmented(t("new.grade"), grades, settings.newGrade, (grade) => setSetting("newGrade", grade)),
    checkbox(t("new.symmetric"), settings.newSymmetric, (on) => setSetting("newSymmetric", on)),
  ];
}

class Supply {
  readonly #worker: TaskWorker;
  readonly #orders: Latest;
  #next: { order: string; made: Promise<Made> } | undefined;
  #onProgress: TaskOptions["onProgress"];

  constructor(lifetime: AbortSignal) {
    this.#worker = new TaskWorker(lifetime);
    this.#orders = new Latest(lifetime);
  }

  async take({ signal, onProgress }: TaskOptions): Promise<Made> {
    const cancel = (): void => {
      this.#next = undefined;
      this.#orders.cancel();
    };
    this.#onProgress = onProgress;
    signal.addEventListener("abort", cancel);
    const made = await this.#prepare();
    signal.removeEventListener("abort", cancel);
    this.#onProgress = this.#next = undefined;
    if ("position" in made) void this.#prepare();
    return made;
  }

  #prepare(): Promise<Made> {
    const { newWidth, newHeight, newGrade, newSymmetric } = settings;
    const order = String([newWidth, newHeight, newGrade, newSymmetric]);
    if (this.#next?.order !== order) {
      const options = {
        signal: this.#orders.next(),
        onProgress: (share: number) => this.#onProgress?.(share),
      };
      const made = this.#worker.run<Made>(
        ["generate", newWidth, newHeight, newGrade, newSymmetric, randomSeed()],
        options,
      );
      this.#next = { order, made };
    }
    return this.#next.made;
  }
}

export function newPuzzleCommand({ desk, stage }: Workspace): HTMLElement {
  const [supply, activity] = [new Supply(stage.lifetime), stage.addActivity()];
  const make = async (): Promise<void> => {
    const made = await activity.during(t("activity.generating"), (options) => supply.take(options));
    if ("refusal" in made) return stage.status.say(say(made.refusal), "conflict");
    desk.open(begin(new Game(made.position)));
    const { cols: width, rows: height } = desk.sheet;
    stage.status.say(t("new.ready", { width, height, grade: t(`grade.${settings.newGrade}`) }));
  };
  const menu = (close: () => void): Child[] => {
    const submit = (width: number, height: number): void => {
      setSetting("newWidth", width);
      setSetting("newHeight", height);
      close();
      void make();
    };
    const form = sizeForm(t("new.generate"), submit, LARGEST_SIDE);
    form.show(settings.newWidth, settings.newHeight);
    return [el("h2", {}, t("new.title")), ...gradeControls(), form.element];
  };
  const options = button(t("new.options"), () => {}, { icon: "down", look: "bare" });
  return el("div", { class: "split" }, button(t("new.title"), make), ...withMenu(options, menu));
}
