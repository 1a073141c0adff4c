// All that a view's state needs of the world, so that it can run without a browser.

import type { EngineName, TaskRunner } from "../engine/protocol";
import type { Records } from "./records";
import type { Settings } from "./settings";

export interface Services {
  records: Records;
  settings: Settings;
  /** A worker of its own, which starts with its first task. */
  worker: <Name extends EngineName>(engine: Name) => TaskRunner<Name>;
}
