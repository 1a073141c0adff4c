// "You choose": the run waits at each guess, and goes on from the place that is picked.

import { type ReadonlySignal, batch, computed } from "@preact/signals";
import { addCircle, draw, middleOf } from "../canvas/pens";
import { isCell } from "../canvas/slots";
import { message } from "../i18n/message";
import { reducesMotion } from "../platform/browser";
import { FAR } from "../player/player";
import { type Sentence, action, sentence } from "../player/sentence";
import type { Effort, Place } from "../wasm/gridtrace";
import type { Lab } from "./lab";
import type { Overlay } from "./tool";

const SMALLEST_CELL_WITH_RINGS = 6;

/** As the engine reads a list of choices. */
const wordOf = ([kind, row, col]: Place): string =>
  col === undefined ? `h0.${row}` : `${kind[0]}${row}.${col}`;

export function choosing(lab: Lab, effort: ReadonlySignal<Effort | undefined>): Overlay {
  const { player, presenter, puzzle } = lab.bench;
  const fork = computed(() => {
    const isAtRest = player.moment.value && !player.playing.value && !player.goal.value;
    return isAtRest ? player.run.fork() : undefined;
  });

  function verdict(): Sentence {
    const [{ guesses, solutions }, own] = [player.moment.value, effort.value];
    const yours = message(solutions > 0 ? "lab.choose.solved" : "lab.choose.refuted", { guesses });
    const again = action("lab.choose.again", () => lab.restart({}));
    if (!own) return sentence(yours, "solution", again);
    const rank = guesses < own.guesses ? "better" : guesses > own.guesses ? "worse" : "level";
    const key = `lab.choose.${own.outcome === "unfinished" ? "unfinished" : rank}`;
    return sentence([yours, message(key, { guesses: own.guesses })], "solution", again);
  }

  return {
    sentence(plain) {
      const { step, atEnd, solutions, guesses } = player.moment.value;
      if (fork.value) {
        const prompt = message(`lab.choose.${puzzle}`, { count: fork.value.options.length });
        return sentence(step ? [step.sentence, prompt] : prompt, "hint");
      }
      const isDecided = step?.kind === "solution" ? solutions === 1 : atEnd && solutions === 0;
      if (isDecided && guesses > 0) return verdict();
      if (atEnd) return plain;
      const skip = action("lab.choose.skip", () => player.seek(FAR, "solution"));
      return step
        ? { ...plain, actions: [skip] }
        : sentence(message("lab.choose.how"), "hint", skip);
    },
    legend: (names) => (fork.value ? ["option", ...names] : names),
    paint(canvas) {
      if (canvas.size < SMALLEST_CELL_WITH_RINGS) return;
      const rings = new Path2D();
      for (const place of fork.value?.options ?? [])
        addCircle(rings, middleOf(canvas, place), canvas.size * (isCell(place) ? 0.24 : 0.09));
      draw(canvas, rings, { colour: canvas.palette.accent, alpha: 0.16 });
      draw(canvas, rings, { colour: canvas.palette.accent, width: Math.max(1, canvas.size / 36) });
    },
    pick(place) {
      if (!fork.value) return player.playing.value ? undefined : player.seek(FAR, "solution");
      const { taken, options } = fork.value;
      if (!options.map(wordOf).includes(wordOf(place)))
        return presenter.say(message("lab.choose.not-offered"), "conflict");
      // A choice made after going back replaces those that followed.
      const earlier = lab.choices.value?.split("_").slice(0, taken) ?? [];
      batch(() => {
        lab.restart(
          { choices: [...earlier, wordOf(place)].join("_") },
          player.moment.value.position + 1,
        );
        if (reducesMotion.value) player.seek(FAR, "solution");
        else if (!player.moment.value.atEnd) player.play(0);
      });
    },
  };
}
