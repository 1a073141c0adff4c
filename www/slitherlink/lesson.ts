// One technique's card: what it says, and the real solver applying it to a small board.

import { Surface } from "../board/surface";
import { say, t } from "../i18n";
import { Player } from "../player/player";
import { button } from "../ui/controls";
import { el, note, row, setText } from "../ui/dom";
import { Game, type Lesson, watchSlitherlink } from "../wasm/gridtrace";
import { paintScene } from "./paint/scene";
import { sheetOf } from "./sheet";

const STEP_MS = 1300;

/** The step that first applies the technique, and the last before it that rests on no supposition. */
function findMove({ name, example }: Lesson): { from: number; to: number } {
  const run = watchSlitherlink(example, "human");
  let [from, to] = [0, 0];
  while (run.travel(++to, "never", Infinity) === "target") {
    const { step } = run.moment();
    if (step?.depth !== 0 || step.kind !== "deduce") continue;
    if (step.reason === name) break;
    from = to;
  }
  run.free();
  return { from, to };
}

export function lessonCard(lesson: Lesson, lifetime: AbortSignal): HTMLElement {
  const title = t(`technique.${lesson.name}.title`);
  const canvas = el("canvas", { role: "img", "aria-label": t("lesson.board", { title }) });
  const [player, surface, sheet] = [
    new Player(lifetime),
    new Surface(canvas, lifetime),
    sheetOf(new Game(lesson.example)),
  ];
  const sentence = el("p", { class: "sentence" });
  const { from, to } = findMove(lesson);
  let timer = 0;

  const goTo = (step: number, replaying = false): void => {
    clearTimeout(timer);
    sentence.ariaLive = "polite";
    player.seek(Math.max(0, step));
    if (replaying && step < to) timer = setTimeout(() => goTo(step + 1, true), STEP_MS);
  };
  lifetime.addEventListener("abort", () => clearTimeout(timer));
  surface.painter = (context, viewport, palette) => {
    const { board: solver, moment, phase } = player;
    paintScene(
      { ...viewport, context, palette },
      { sheet, solver, spotlight: moment.step ?? undefined, phase },
    );
    return phase < 1;
  };
  player.changed.on(() => {
    const { step } = player.moment;
    setText(sentence, step ? say(step.sentence) : t("lesson.start"));
    surface.redraw();
  });
  player.load(() => watchSlitherlink(lesson.example, "human"));
  player.seek(to);

  const controls = row(
    button(t("player.back"), () => goTo(player.moment.position - 1), {
      icon: "back",
      look: "bare",
    }),
    button(t("lesson.replay"), () => goTo(from, true), { icon: "play", look: "quiet" }),
    button(t("player.step"), () => goTo(player.moment.position + 1), {
      icon: "step",
      look: "bare",
    }),
  );
  const heading = el("h3", { id: `technique-${lesson.name}` }, title);
  const attributes = { class: "lesson", tabindex: -1, "aria-labelledby": heading.id };
  const card = el(
    "article",
    attributes,
    heading,
    note(t(`technique.${lesson.name}.about`)),
    el("div", { class: "example" }, canvas),
    controls,
    sentence,
  );
  surface.setGrid(sheet);
  return card;
}
