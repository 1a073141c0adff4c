// What the app asks of a view. A view's state lives on while another view is shown.

import type { ReadonlySignal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { Action } from "../i18n/message";
import type { Received } from "../platform/inbox";
import type { Address, Route } from "../platform/route";

export const MODES = ["watch", "play", "create", "code"] as const;
export type Mode = (typeof MODES)[number];

export interface View {
  /** Shows what the route names. */
  open(route: Route): void;
  /** Another view takes over. */
  leave(): void;
  address: ReadonlySignal<Address>;
  Main: FunctionComponent;
  modes?: { offered: Mode[]; current: ReadonlySignal<Mode>; choose: (mode: Mode) => void };
  /** Names the terms that its sentences are to use. */
  terms: ReadonlySignal<string | undefined>;
  /** What opens and saves boards. */
  commands?: Action[];
  /** Takes what is no puzzle, such as a program, before any genre is asked. Tells if it has. */
  intercept?(content: Received): boolean;
  /** Takes what was pasted or dropped. */
  receive?(content: Received): Promise<void>;
}
