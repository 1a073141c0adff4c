// What the app asks of a view. A view's state lives on while another view is shown.

import type { ReadonlySignal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { Action } from "../i18n/message";
import type { Address, Route } from "../platform/route";

export const MODES = ["watch", "play", "create"] as const;
export type Mode = (typeof MODES)[number];

/** What was pasted or dropped. Only several files come as a list. */
export type Received = string | File | File[];

export interface View {
  /** Fetches whatever the route needs that the view does not have yet. */
  prepare?: (route: Route) => Promise<unknown>;
  /** Shows what the route names. */
  open(route: Route): void;
  /** Another view takes over. */
  leave(): void;
  address: ReadonlySignal<Address>;
  Main: FunctionComponent;
  modes?: { current: ReadonlySignal<Mode>; choose: (mode: Mode) => void };
  /** What opens and saves boards. */
  commands?: Action[];
  /** Takes what was pasted or dropped. Gives false if that is for the Slitherlink view. */
  receive?(content: Received): boolean | Promise<boolean>;
}
