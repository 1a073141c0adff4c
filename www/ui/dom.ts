// Builds elements. Strings only ever become text nodes, never markup.

type Attributes = Record<string, string | number | boolean | undefined>;
export type Child = Node | string | false | undefined;

export function present(children: Child[]): (Node | string)[] {
  return children.filter((child) => child !== false && child !== undefined);
}

export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  element.append(...present(children));
  return element;
}

/** Leaves equal text alone, so that a screen reader does not say it again. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function row(...children: Child[]): HTMLElement {
  return el("div", { class: "row" }, ...children);
}

export function note(text = ""): HTMLElement {
  return el("p", { class: "note" }, text);
}

/** A part of the side column. */
export function panel(title: string, ...children: Child[]): HTMLElement {
  return el("section", { class: "panel" }, el("h2", {}, title), ...children);
}

/** A part of the side column that folds away. */
export function foldingPanel(title: string, ...children: Child[]): HTMLDetailsElement {
  const summary = el("summary", {}, el("h2", {}, title));
  return el("details", { class: "panel" }, summary, el("div", { class: "stack" }, ...children));
}

/** Whether a key or a paste is meant for a field or a dialog, and so not for the board. */
export function isForField({ target }: Event): boolean {
  const fields = "textarea, select, dialog, input:not([type=range], [type=checkbox], [type=radio])";
  return target instanceof Element && target.closest(fields) !== null;
}
