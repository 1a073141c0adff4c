// The Lab switch. The lab itself is set up when it is first turned on, or a link asks for it.

import { type ReadonlySignal, computed, signal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import type { BoardView } from "../canvas/board";
import type { Extent } from "../canvas/camera";
import type { Blank } from "../canvas/canvas";
import { t } from "../i18n";
import { type Address, type Route, oneOf } from "../platform/route";
import type { Sentence } from "../player/sentence";
import type { TreeProps } from "../player/tree";
import { Button } from "../ui/controls";
import type { Mode } from "./view";

/** Any of these in an address turns the lab on. */
export const LAB_SETTINGS = [
  "lab",
  "without",
  "order",
  "part",
  "choices",
  "panel",
  "code",
  "break",
  "race",
  "lap",
  "plot",
] as const;
const LAB_STRATEGIES = ["arcs", "learning"];

/** What a view shows of its board and its run. The lab adds to each. */
export interface Showing {
  board: BoardView;
  sentence: ReadonlySignal<Sentence>;
  legend: ReadonlySignal<string>;
}

/** A player, and the way to move it. */
export type Steps = Pick<TreeProps, "player" | "seek">;

/** What a picture or an animation is made of. */
export interface Subject extends Extent {
  /** Part of a file's name. */
  name: string;
  /** Paints it as it stands when this is called. */
  paint(blank: Blank): void;
  sentence: ReadonlySignal<Sentence>;
  steps?: Steps;
}

export interface LabView extends Showing {
  isOn: ReadonlySignal<boolean>;
  turn(on: boolean): void;
  /** Takes its own settings from the route, and has the view open the rest. */
  open(route: Route, openView: (route: Route) => void): void;
  extend(address: Address): Address;
  Heading: FunctionComponent;
  Panel: FunctionComponent;
  /** What an open tool shows in place of the whole view. */
  whole: ReadonlySignal<VNode | undefined>;
  /** The same, for a picture. */
  subject: ReadonlySignal<Subject | undefined>;
}

function asksForLab({ query }: Route, offered: readonly string[]): boolean {
  const strategy = oneOf(LAB_STRATEGIES, query.get("strategy"));
  return (
    (!!strategy && !offered.includes(strategy)) || LAB_SETTINGS.some((name) => query.has(name))
  );
}

export class LabSwitch {
  readonly #lab = signal<LabView | undefined>();

  constructor(
    private readonly mode: ReadonlySignal<Mode>,
    /** The strategies that the view has without the lab. */
    private readonly offered: readonly string[],
    private readonly create: () => LabView,
  ) {}

  /** The lab is part of Watch. */
  readonly shown = computed(() =>
    this.mode.value === "watch" && this.#lab.value?.isOn.value ? this.#lab.value : undefined,
  );

  #setUp(): LabView {
    return (this.#lab.value ??= this.create());
  }

  /** A route that names no board leaves the lab as it is. */
  open(route: Route, openView: (route: Route) => void): void {
    if (asksForLab(route, this.offered)) return this.#setUp().open(route, openView);
    if (route.path) this.#lab.value?.turn(false);
    openView(route);
  }

  extend(address: Address): Address {
    return this.shown.value?.extend(address) ?? address;
  }

  /** The switch, after the lab's own controls or else the view's. */
  readonly Heading: FunctionComponent = ({ children }) => {
    const lab = this.shown.value;
    const turn = (): void => this.#setUp().turn(!lab);
    return (
      <>
        {lab ? <lab.Heading /> : children}
        <Button label={t("lab.title")} icon="lab" look="switch" pressed={!!lab} onClick={turn} />
      </>
    );
  };

  /** The lab's tools, or else the view's. */
  readonly Panel: FunctionComponent = ({ children }) => {
    const lab = this.shown.value;
    return lab ? <lab.Panel /> : <>{children}</>;
  };
}
