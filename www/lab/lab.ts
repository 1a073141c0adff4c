// The lab's state: its settings, each a word of the address, and the run that they make.

import { type Signal, batch, computed, signal, untracked } from "@preact/signals";
import { reasonOf } from "../engine/refusal";
import { type Message, message } from "../i18n/message";
import { type Address, type Route, hashFor, oneOf, parseRoute } from "../platform/route";
import { FAR, type Journey } from "../player/player";
import { sentence } from "../player/sentence";
import { LAB_SETTINGS } from "../shell/lab";
import { type Breaks, checkChoices } from "../wasm/gridtrace";
import { type Bench, LAYERS, ORDERS, type Strategy, type Variant, variantOf } from "./bench";

export const PARTS = ["watch", "choose", "predict"] as const;

const NAMES = ["strategy", ...LAB_SETTINGS] as const;
export type Setting = (typeof NAMES)[number];
export type Settings = Partial<Record<Setting, string>>;
/** An address is written as it is, so a setting holds nothing that would need escaping. */
const UNSAFE = /[^\w.,:~+-]/g;

function refusalOf(check: () => void): Message | undefined {
  try {
    return void check();
  } catch (error) {
    return reasonOf(error);
  }
}

export class Lab {
  readonly #settings = Object.fromEntries(NAMES.map((name) => [name, signal("")])) as Record<
    Setting,
    Signal<string>
  >;
  /** The run that the choices were made in. It is unknown while a link is being opened. */
  readonly #chosenIn = signal<string | undefined>();

  constructor(readonly bench: Bench) {}

  readonly isOn = computed(() => this.get("lab") !== "");

  /** One of the lab's own strategies holds for as long as the view has its plain one. */
  readonly #wanted = computed(() => {
    const [own, plain] = [this.get("strategy"), this.bench.strategy.value];
    return this.bench.strategies[own]?.plain === plain ? own : plain;
  });

  /** Why the strategy that was asked for is not the one that runs. */
  readonly refusal = computed(() => {
    const [position, strategy] = [this.bench.position.value, this.#wanted.value];
    return refusalOf(() => this.bench.check(position, strategy));
  });

  readonly variant = computed((): Variant => {
    const name = this.refusal.value ? this.bench.strategy.value : this.#wanted.value;
    const setting = this.bench.strategies[name]?.setting;
    if (setting === "order")
      return variantOf(name, { order: oneOf(ORDERS, this.get("order")) ?? "fewest" });
    const off = setting === "without" ? this.list("without") : [];
    return variantOf(name, { without: LAYERS.filter((layer) => off.includes(layer)) });
  });

  readonly strategy = computed(
    () => this.bench.strategies[this.variant.value.strategy] as Strategy,
  );

  /** The part that the person takes. */
  readonly part = computed(() => {
    const part = oneOf(PARTS, this.get("part")) ?? "watch";
    return part === "choose" && this.strategy.value.isLocalSearch ? "watch" : part;
  });

  /** Tells one run from another, whatever is chosen in it. */
  readonly runName = computed(
    () => `${JSON.stringify(this.variant.value)} ${this.bench.position.value}`,
  );

  /** There is no list, not even an empty one, while the solver makes its own guesses. */
  readonly choices = computed(() => {
    if (this.part.value !== "choose") return undefined;
    const isForThisRun = (this.#chosenIn.value ?? this.runName.value) === this.runName.value;
    return isForThisRun ? this.get("choices") : "";
  });

  get(name: Setting): string {
    return this.#settings[name].value;
  }

  list(name: Setting): string[] {
    return this.get(name).split(",").filter(Boolean);
  }

  /** For settings that leave the run as it is. */
  set(changes: Settings): void {
    batch(() => {
      for (const name of NAMES)
        this.#settings[name].value = changes[name]?.replace(UNSAFE, "") ?? this.get(name);
    });
  }

  /** Puts a word into a list, or takes it out. */
  toggled(name: Setting, word: string): string {
    const words = this.list(name);
    return String(words.includes(word) ? words.filter((each) => each !== word) : [...words, word]);
  }

  /** For settings that make another run. */
  restart(changes: Settings, step = 0): void {
    const { player, strategies, strategy: own } = this.bench;
    const plain = changes.strategy && (strategies[changes.strategy]?.plain ?? changes.strategy);
    batch(() => {
      player.pause();
      this.set({ choices: "", ...changes });
      this.#chosenIn.value = undefined;
      player.standIn = this.isOn.value ? () => untracked(() => this.#run()) : undefined;
      this.bench.begin(plain || own.value, step);
      this.#chosenIn.value = this.runName.value;
    });
  }

  #run(): ReturnType<Bench["run"]> {
    return this.bench.run(this.bench.position.value, this.variant.value, this.choices.value);
  }

  /** The step stays, if the view's own run has the same steps as the lab's. */
  turn(on: boolean): void {
    if (on === this.isOn.value) return;
    const { player, strategy } = this.bench;
    const isPlain =
      JSON.stringify(this.variant.value) === JSON.stringify(variantOf(strategy.value)) &&
      this.choices.value === undefined;
    const step = player.destination.value ?? player.moment.value.position;
    const plain = { strategy: "", without: "", order: "", part: "" };
    this.restart({ ...plain, lab: on ? "1" : "" }, isPlain ? step : 0);
  }

  open(route: Route, openView: (route: Route) => void): void {
    const { strategies, presenter } = this.bench;
    const query = new URLSearchParams(route.query);
    const settings = Object.fromEntries(NAMES.map((name) => [name, query.get(name) ?? ""]));
    const { strategy = "", choices = "" } = settings;
    const fault = refusalOf(() => checkChoices(choices));
    if (strategies[strategy]?.plain) query.set("strategy", strategies[strategy].plain);
    batch(() => {
      this.restart({ ...settings, lab: "1", strategy: "", choices: fault ? "" : choices });
      this.set({ strategy });
      this.#chosenIn.value = undefined;
      openView({ ...route, query });
      this.#chosenIn.value = this.runName.value;
      const reason = fault ?? this.refusal.value;
      // The link's step belongs to a run that cannot be made.
      if (reason) this.bench.begin(this.bench.strategy.value, 0);
      if (fault) presenter.say(message("open.bad-link", { reason: fault }), "conflict");
    });
  }

  /** The view's address, with each setting that has a say in what is shown. */
  extend(address: Address): Address {
    const { view, path, query } = parseRoute(address);
    const { step, ...own } = Object.fromEntries(query);
    const { strategy, without, order } = this.variant.value;
    const hash = hashFor(view, path, {
      ...own,
      strategy,
      ...Object.fromEntries(LAB_SETTINGS.map((name) => [name, this.get(name)])),
      without: String(without),
      order: order !== "fewest" && order,
      part: this.part.value !== "watch" && this.part.value,
      choices: this.choices.value,
      step,
    });
    return { ...address, hash };
  }

  /** A journey that ends at any of these steps, and at any breakpoint. */
  until({ kinds = [], lines = [], below = 0 }: Partial<Breaks>): Journey {
    const breaks = { kinds, below, lines: [...lines, ...this.list("break")] };
    return (run, target, milliseconds) => run.travelUntil(target, breaks, milliseconds);
  }

  runTo(breaks: Partial<Breaks>): void {
    this.bench.presenter.drive((player) => player.seek(FAR, this.until(breaks)));
  }

  /** Runs to where the journey stops. If it never does, the step stays, and `none` is said. */
  runToNext(journey: Journey, none: Message): void {
    const { player, presenter } = this.bench;
    const from = player.moment.value.position;
    let isOver = false;
    const search: Journey = (run, target, milliseconds) => {
      if (!isOver) {
        const arrival = journey(run, target, milliseconds);
        // A run that waits for a person's guess has more to come.
        if (arrival !== "end" || run.fork()) return arrival;
        isOver = true;
      }
      const arrival = run.travel(from, "never", milliseconds);
      if (arrival !== "interrupted") presenter.answer.value = { sentence: sentence(none) };
      return arrival;
    };
    presenter.drive(() => player.seek(FAR, search));
  }
}
