// Buttons and form fields.

import { type Child, el } from "./dom";
import { type IconName, icon } from "./icons";

interface ButtonOptions {
  icon?: IconName;
  /** `bare` shows the icon alone; `compact` does so on a narrow screen. */
  look?: "primary" | "quiet" | "bare" | "compact";
}

export function button(
  label: string,
  onClick: () => unknown,
  options: ButtonOptions = {},
): HTMLButtonElement {
  const iconic = options.look === "bare" || options.look === "compact";
  const element = el(
    "button",
    { type: "button", class: options.look, title: iconic && label },
    options.icon && icon(options.icon),
    el("span", {}, label),
  );
  element.addEventListener("click", () => {
    if (element.getAttribute("aria-disabled") !== "true") onClick();
  });
  return element;
}

/** Unlike `disabled`, this lets a button keep the focus when its last use turns it off. */
export function setEnabled(element: HTMLElement, enabled: boolean): void {
  element.setAttribute("aria-disabled", String(!enabled));
}

export function checkbox(
  label: string,
  checked: boolean,
  onChange: (checked: boolean) => void,
): HTMLElement {
  const input = el("input", { type: "checkbox", checked });
  input.addEventListener("change", () => onChange(input.checked));
  return el("label", { class: "check" }, input, label);
}

export interface Choice<Value> {
  value: Value;
  label: string;
  /** Shown in place of the label. */
  icon?: IconName;
}

let groups = 0;

/** A row of choices, one of which is on. */
export function segmented<Value extends string>(
  label: string,
  choices: Choice<Value>[],
  chosen: string,
  onChange: (value: Value) => void,
): HTMLElement {
  const name = `choice-${groups++}`;
  const options = choices.map((choice) => {
    const { value } = choice;
    const input = el("input", { type: "radio", name, value, checked: value === chosen });
    input.addEventListener("change", () => onChange(value));
    const text = el("span", { class: choice.icon && "unseen" }, choice.label);
    return el(
      "label",
      { title: choice.icon && choice.label },
      input,
      choice.icon && icon(choice.icon),
      text,
    );
  });
  return el("div", { class: "segmented", role: "radiogroup", "aria-label": label }, ...options);
}

/** Moves a `segmented` control without calling it back. */
export function choose(control: HTMLElement, value: string): void {
  for (const input of control.querySelectorAll("input")) input.checked = input.value === value;
}

export function numberInput(value: number, min: number, max: number): HTMLInputElement {
  return el("input", { type: "number", inputmode: "numeric", value, min, max, required: true });
}

export function field(label: string, ...controls: Child[]): HTMLElement {
  return el("label", { class: "field" }, el("span", {}, label), ...controls);
}

/** A message that stands beside an input. It takes no room while it is empty. */
export function problem(): HTMLElement {
  return el("p", { class: "problem", role: "alert" });
}

/** A command in a menu, which closes before the command runs. */
export function menuItem(
  label: string,
  close: () => void,
  onClick: () => unknown,
  detail?: string,
): HTMLElement {
  const item = button(label, () => {
    close();
    onClick();
  });
  item.className = "item";
  if (detail) item.append(" ", el("small", {}, detail));
  return item;
}
