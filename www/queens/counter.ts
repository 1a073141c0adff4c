// `Count`: a worker for each core takes shards of the count until none is left.

import { reasonOf } from "../engine/refusal";
import { type TaskOptions, TaskWorker } from "../engine/task-worker";
import { formatNumber, say, t } from "../i18n";
import { button } from "../ui/controls";
import { el, note, setText } from "../ui/dom";
import { Latest } from "../ui/emitter";
import type { QueensSetup } from "../wasm/gridtrace";
import type { Workspace } from "./desk";

/** Several each, so that a fast core can take over from a slow one. */
const SHARDS_PER_WORKER = 8;
/** Smaller boards are counted sooner than more workers could start. */
const SMALLEST_SHARED = 15;
const UNITS = [
  ["year", 31_557_600],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
] as const;

function formatSpan(seconds: number): string {
  const [unit, length] = UNITS.find(([, length]) => seconds >= 1.5 * length) ?? UNITS[4];
  const options = {
    style: "unit",
    unit,
    unitDisplay: "long",
    maximumSignificantDigits: 2,
  } as const;
  return (seconds / length).toLocaleString(document.documentElement.lang, options);
}

/** The workers end when the signal aborts. */
async function count(
  path: string,
  workers: number,
  { signal, onProgress }: Required<TaskOptions>,
): Promise<bigint> {
  const shares = new Array<number>(workers * SHARDS_PER_WORKER).fill(0);
  let [taken, total] = [0, 0n];
  const work = async (worker: TaskWorker): Promise<void> => {
    while (taken < shares.length) {
      const shard = taken++;
      const report = (share: number): void => {
        shares[shard] = share;
        onProgress(shares.reduce((sum, each) => sum + each) / shares.length);
      };
      const options = { signal, onProgress: report };
      const part = await worker.run<string>(
        ["countQueensShard", path, shard + 1, shares.length],
        options,
      );
      total += BigInt(part);
      report(1);
    }
  };
  await Promise.all(Array.from({ length: workers }, () => work(new TaskWorker(signal))));
  return total;
}

export class Counter {
  readonly button = button(t("count.start"), () => this.#start());
  readonly #total = el("p", { class: "total" });
  readonly #detail = note();
  readonly #bar = el("progress", { "aria-label": t("activity.progress") });
  readonly #running = el(
    "div",
    { class: "row", hidden: true },
    this.#bar,
    button(t("activity.cancel"), () => this.#cancel()),
  );
  readonly #title = el("h2");
  readonly panel = el(
    "section",
    { class: "panel count" },
    this.#title,
    this.#total,
    this.#running,
    this.#detail,
  );
  readonly #latest: Latest;
  /** The board that the panel is about. */
  #board: QueensSetup | undefined;

  constructor(private readonly workspace: Workspace) {
    const { desk, stage } = workspace;
    this.#latest = new Latest(stage.lifetime);
    // A stray click on the board must not end a long count.
    desk.changed.on(() =>
      this.#isCurrent || !this.#running.hidden ? this.#label() : this.#close(),
    );
  }

  get #isCurrent(): boolean {
    return this.#board?.path === this.workspace.desk.setup.path;
  }

  #label(): void {
    const key = this.#isCurrent ? "count.title" : "count.title-earlier";
    setText(this.#title, t(key, { size: this.#board?.size ?? 0 }));
  }

  async #start(): Promise<void> {
    const { desk, stage } = this.workspace;
    const { path, size } = desk.setup;
    // A second press must not throw away a count that is under way.
    if (this.#isCurrent && !this.#running.hidden) return;
    const workers = size < SMALLEST_SHARED ? 1 : navigator.hardwareConcurrency || 2;
    const [signal, started] = [this.#latest.next(), performance.now()];
    const seconds = (): number => (performance.now() - started) / 1000;
    const onProgress = (share: number): void => {
      this.#bar.value = share;
      const left = share > 0 && seconds() > 0.5 && Math.ceil((seconds() * (1 - share)) / share);
      setText(
        this.#detail,
        t(left ? "count.left" : "count.going", { workers, time: formatSpan(left || 0) }),
      );
    };
    this.#board = desk.setup;
    this.#label();
    this.panel.hidden = this.#running.hidden = false;
    this.#total.hidden = true;
    this.panel.scrollIntoView({ block: "nearest" });
    onProgress(0);
    try {
      const total = await count(path, workers, { signal, onProgress });
      this.#finish(total, t("count.took", { workers, time: formatSpan(seconds()) }));
    } catch (error) {
      if (signal.aborted) return;
      this.#close();
      stage.status.say(say(reasonOf(error)), "conflict");
    }
  }

  #finish(total: bigint, detail: string): void {
    const count = formatNumber(total);
    this.#stop();
    this.#total.hidden = false;
    setText(this.#total, t("count.total", { count }));
    setText(this.#detail, detail);
    if (!this.#isCurrent) return;
    const { status } = this.workspace.stage;
    if (total > 0) status.say(t("count.done", { count }), "solution");
    else status.say(t("count.none"), "conflict");
  }

  #cancel(): void {
    this.#close();
    this.workspace.stage.status.say(t("activity.cancelled"));
  }

  #stop(): void {
    if (this.#running.contains(document.activeElement)) this.button.focus();
    this.#latest.cancel();
    this.#running.hidden = true;
  }

  #close(): void {
    this.#stop();
    this.panel.hidden = true;
  }
}
