// Choosing N.

import { reasonOf } from "../engine/refusal";
import { say, t } from "../i18n";
import { button, numberInput, problem, setEnabled } from "../ui/controls";
import { type Child, el, setText } from "../ui/dom";
import { openQueens } from "../wasm/gridtrace";
import type { Workspace } from "./desk";

/** Only for the field's arrows: it is the engine that refuses a size. */
const LARGEST = 64;

/** `neighbour` stands between the control and its message, which takes a line of its own. */
export function sizeControl({ desk }: Workspace, neighbour: HTMLElement): Child[] {
  const input = numberInput(desk.setup.size, 1, LARGEST);
  const fault = problem();
  const report = (reason: string): void => {
    setText(fault, reason);
    input.ariaInvalid = String(reason !== "");
  };
  const resize = (size: string): void => {
    if (!/^\d+$/.test(size)) return report(t("chess.bad-size", { limit: LARGEST }));
    try {
      const setup = openQueens(size);
      desk.commit(setup.size === desk.setup.size ? desk.setup : setup);
    } catch (error) {
      report(say(reasonOf(error)));
    }
  };
  const stepper = (key: string, by: number): HTMLElement =>
    button(t(key), () => resize(String(desk.setup.size + by)), {
      icon: by < 0 ? "minus" : "plus",
      look: "bare",
    });
  const [smaller, larger] = [stepper("chess.smaller", -1), stepper("chess.larger", 1)];

  input.addEventListener("change", () => resize(input.value));
  desk.changed.on(() => {
    input.valueAsNumber = desk.setup.size;
    setEnabled(smaller, desk.setup.size > 1);
    setEnabled(larger, desk.setup.size < LARGEST);
    report("");
  });
  const label = el("label", {}, el("span", {}, t("chess.size")), input);
  return [el("div", { class: "size" }, label, smaller, larger), neighbour, fault];
}
