// A setter's commands: clues from a loop, and the board's size and orientation.

import { reasonOf } from "../engine/refusal";
import { say, t } from "../i18n";
import { button, field, numberInput, problem } from "../ui/controls";
import { type Child, el, row, setText } from "../ui/dom";
import { Game } from "../wasm/gridtrace";
import { begin } from "./opening";
import type { Workspace } from "./workspace";

export const LARGEST_SIDE = 256;
const SIDES = ["top", "right", "bottom", "left"] as const;

export function cluesFromLoop({ desk, picture, stage }: Workspace): void {
  // In play the clues are locked, so the new ones go to a draft of their own.
  const game = desk.editing ? desk.game : new Game(desk.game.position(false));
  const flaw = game.cluesFromLoop();
  if (flaw) {
    picture.show({ wrong: flaw[1] });
    stage.status.say(say(flaw[0]), "conflict");
    return;
  }
  if (desk.editing) desk.commit();
  else desk.open(begin(new Game(game.position(false)), "", true));
  stage.status.say(t("edit.clues-written"), "deduce");
}

export interface SizeForm {
  element: HTMLFormElement;
  show(width: number, height: number): void;
}

/** Width, height and a button. */
export function sizeForm(
  action: string,
  onSubmit: (width: number, height: number) => void,
  largest = LARGEST_SIDE,
): SizeForm {
  const [width, height, fault] = [
    numberInput(7, 1, largest),
    numberInput(7, 1, largest),
    problem(),
  ];
  const fields = row(
    field(t("size.width"), width),
    field(t("size.height"), height),
    el("button", {}, action),
  );
  const element = el("form", { class: "stack", novalidate: true }, fields, fault);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    const invalid = [width, height].find((input) => !input.validity.valid);
    setText(
      fault,
      invalid
        ? t(invalid === width ? "size.bad-width" : "size.bad-height", { limit: largest })
        : "",
    );
    if (invalid) invalid.focus();
    else onSubmit(width.valueAsNumber, height.valueAsNumber);
  });
  const show = (...sides: number[]): void => {
    [width.value, height.value] = sides.map(String) as [string, string];
  };
  return { element, show };
}

export function sizeMenu({ desk }: Workspace): Child[] {
  const fault = problem();
  const reshape = (change: (game: Game) => void): void => {
    try {
      desk.commit(change);
      setText(fault, "");
    } catch (error) {
      setText(fault, say(reasonOf(error)));
    }
    form.show(desk.sheet.cols, desk.sheet.rows);
  };
  const form = sizeForm(t("size.resize"), (width, height) =>
    reshape((game) => game.grow(0, width - desk.sheet.cols, height - desk.sheet.rows, 0)),
  );
  form.show(desk.sheet.cols, desk.sheet.rows);
  const steppers = SIDES.map((side) => {
    const grow = (by: number) => (): void => {
      const on = (other: string): number => (other === side ? by : 0);
      reshape((game) => game.grow(on("top"), on("right"), on("bottom"), on("left")));
    };
    const name = t(`size.${side}`);
    return row(
      el("span", {}, name),
      button(t("size.shrink", { side: name }), grow(-1), { icon: "minus", look: "bare" }),
      button(t("size.grow", { side: name }), grow(1), { icon: "plus", look: "bare" }),
    );
  });
  return [
    form.element,
    el("div", { class: "steppers" }, ...steppers),
    fault,
    row(
      button(t("size.rotate"), () => reshape((game) => game.rotate()), { icon: "rotate" }),
      button(t("size.mirror"), () => reshape((game) => game.mirror()), { icon: "mirror" }),
    ),
  ];
}
