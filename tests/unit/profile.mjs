// A browser profile with no browser: storage in memory, tabs that share it, and the real engine.

import { readFileSync } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
import * as engine from "../../www/wasm/gridtrace.js";
import { Records, shelfInMemory } from "../../www/platform/records.ts";
import { parseRoute } from "../../www/platform/route.ts";
import { loadSettings } from "../../www/platform/settings.ts";
import { openRoute } from "../../www/genres/slitherlink/commands/opening.ts";
import { SlitherlinkState } from "../../www/genres/slitherlink/state/state.ts";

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
  shelf = shelfInMemory();
  faults = [];

  constructor(stored = {}) {
    for (const [key, text] of Object.entries(stored)) this.shelf.setItem(key, text);
  }

  services() {
    const records = new Records(
      () => this.shelf,
      (fault) => this.faults.push(fault),
    );
    return { records, settings: loadSettings(records), worker };
  }

  /** A Slitherlink view at an address. It is never shown, so its clock and verdicts rest. */
  tab(hash, memo) {
    const state = new SlitherlinkState(this.services());
    openRoute(state, parseRoute({ hash, memo }));
    return state;
  }
}

/** Waits until the player has come to the step that it is heading for. */
export async function arrival(player) {
  while (player.goal.value) await nextTurn();
}
