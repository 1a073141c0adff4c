// "Predict": a place is picked, and then the next step shows whether it happens there.

import { computed, signal } from "@preact/signals";
import { badge, circle, middleOf } from "../canvas/pens";
import { isCell } from "../canvas/slots";
import { message } from "../i18n/message";
import type { Journey } from "../player/player";
import { sentence } from "../player/sentence";
import type { Place, ShownStep } from "../wasm/gridtrace";
import type { Lab } from "./lab";
import type { Overlay } from "./tool";

interface Prediction {
  /** The number of the step that it is about. */
  position: number;
  place: Place;
  /** A step that happens nowhere in particular is not scored. */
  outcome: "right" | "wrong" | "void";
}

/** Where a step changes the board, or else where it finds a rule broken. */
function placesOf({ kind, changes, figures, premises }: ShownStep): Place[] {
  if (changes.length > 0) return changes.map(({ at }) => at);
  if (kind === "solution") return [];
  const clashes = figures.flatMap((figure) => (figure.shape === "clash" ? [figure.at] : []));
  // A tested square is one place. A broken clue, dot or row is all the places that break it.
  return figures.some(({ shape }) => shape === "ray") ? clashes : [...clashes, ...premises];
}

export function predicting(lab: Lab): Overlay {
  const { player, presenter, puzzle } = lab.bench;
  const made = signal({ run: "", predictions: [] as Prediction[] });
  const predictions = computed(() =>
    made.value.run === lab.runName.value ? made.value.predictions : [],
  );
  const current = computed(() =>
    predictions.value.findLast(({ position }) => position === player.moment.value.position),
  );

  /** Only the first prediction of a step counts, since Back shows what comes next. */
  function score(): { right: number; count: number } {
    const firsts = new Map(
      predictions.value.toReversed().map((each) => [each.position, each.outcome]),
    );
    const outcomes = [...firsts.values()].filter((outcome) => outcome !== "void");
    return { right: outcomes.filter((each) => each === "right").length, count: outcomes.length };
  }

  function record(position: number, place: Place, step: ShownStep): void {
    const places = placesOf(step).map(String);
    const outcome =
      places.length === 0 ? "void" : places.includes(String(place)) ? "right" : "wrong";
    made.value = {
      run: lab.runName.value,
      predictions: [...predictions.value, { position, place, outcome }],
    };
  }

  return {
    sentence(plain) {
      const [{ step, atEnd }, prompt] = [player.moment.value, message(`lab.predict.${puzzle}`)];
      if (!step) return sentence(prompt, "hint");
      if (!current.value)
        return atEnd || player.playing.value
          ? plain
          : { ...plain, parts: [...plain.parts, prompt] };
      const verdict = message(`lab.predict.${current.value.outcome}`, score());
      return { ...plain, parts: [verdict, ...plain.parts] };
    },
    paint(canvas) {
      if (!current.value || current.value.outcome === "void") return;
      const { place, outcome } = current.value;
      const [at, radius] = [middleOf(canvas, place), canvas.size * (isCell(place) ? 0.42 : 0.27)];
      const colour = canvas.palette[outcome === "right" ? "good" : "error"];
      circle(canvas, at, radius, {
        colour,
        width: 2.5,
        dash: outcome === "right" ? undefined : [4, 5],
      });
      const corner = { x: at.x + radius * 0.8, y: at.y - radius * 0.8 };
      badge(canvas, corner, outcome === "right" ? "✓" : "✗", colour, 0.8);
    },
    pick(place) {
      if (player.moment.value.atEnd || player.goal.value) return;
      const position = player.moment.value.position + 1;
      const judge: Journey = (run, target, milliseconds) => {
        const arrival = run.travel(target, "never", milliseconds);
        const { step } = run.moment();
        if (arrival === "target" && step) record(position, place, step);
        return arrival;
      };
      presenter.drive(() => player.seek(position, judge));
    },
  };
}
