// What the parts of the Slitherlink view share.

import type { TaskCall, TaskWorker } from "../engine/task-worker";
import type { Stage } from "../player/stage";
import type { Desk } from "./desk";
import type { Picture } from "./picture";
import type { Verdicts } from "./verdicts";
import type { Watcher } from "./watcher";

export interface Workspace {
  stage: Stage;
  desk: Desk;
  picture: Picture;
  verdicts: Verdicts;
  watcher: Watcher;
  /** For what the user asks for. The live verdict has a worker of its own. */
  worker: TaskWorker;
}

/** Asks the engine about the board, with progress and Cancel. A move in the meantime cancels too. */
export function ask<Result>(
  { stage, desk, worker }: Workspace,
  label: string,
  call: TaskCall,
): Promise<Result> {
  stage.player.pause();
  return stage.activity.during(label, ({ signal, onProgress }) =>
    worker.run<Result>(call, { signal: AbortSignal.any([signal, desk.untilChanged]), onProgress }),
  );
}
