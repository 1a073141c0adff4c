// A browser profile with no browser: storage in memory, tabs that share it, and the real engine.

import { readFileSync } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
import { QUEENS } from "../../www/genres/queens/genre.ts";
import { SLITHERLINK } from "../../www/genres/slitherlink/genre.ts";
import { STARS } from "../../www/genres/stars/genre.ts";
import { Records, memoryStorage } from "../../www/platform/records.ts";
import { parseRoute } from "../../www/platform/route.ts";
import { loadSettings } from "../../www/platform/settings.ts";
import { openRoute } from "../../www/puzzle/commands/opening.ts";
import { PuzzleState } from "../../www/puzzle/state/state.ts";
import * as engine from "../../www/wasm/gridtrace.js";

globalThis.requestAnimationFrame = (paint) => setImmediate(paint);
globalThis.cancelAnimationFrame = (frame) => frame && clearImmediate(frame);

engine.initSync({
  module: readFileSync(new URL("../../www/wasm/gridtrace_bg.wasm", import.meta.url)),
});

/** Runs tasks on this thread, a turn later, as a worker would answer. */
function worker() {
  return {
    async run(starter, args, { signal }) {
      const task = engine[starter](...args);
      try {
        for (;;) {
          await nextTurn();
          signal.throwIfAborted();
          const result = task.advance(8);
          if (result !== undefined) return result;
        }
      } finally {
        task.free();
      }
    },
    end() {},
  };
}

export class Profile {
  storage = memoryStorage();
  faults = [];

  constructor(stored = {}) {
    for (const [key, text] of Object.entries(stored)) this.storage.setItem(key, text);
  }

  services() {
    const records = new Records(
      () => this.storage,
      (fault) => this.faults.push(fault),
    );
    return { records, settings: loadSettings(records), worker };
  }

  /** A view at an address. It is never shown, so its clock and verdicts rest. */
  tab(hash, memo) {
    const genre = [QUEENS, STARS].find(({ name }) => hash.startsWith(`#/${name}`)) ?? SLITHERLINK;
    const state = new PuzzleState(genre, this.services());
    openRoute(state, parseRoute({ hash, memo }));
    return state;
  }
}

/** Waits until the player has come to the step that it is heading for. */
export async function arrival(player) {
  while (player.goal.value) await nextTurn();
}
