// A solution as a small board that can be pressed. The style sheet draws the squares.

import { formatNumber, t } from "../i18n";
import { el } from "../ui/dom";

const SVG = "http://www.w3.org/2000/svg";

export function thumbnail(number: number, columns: number[], onClick: () => void): HTMLElement {
  const [svg, path] = [document.createElementNS(SVG, "svg"), document.createElementNS(SVG, "path")];
  svg.setAttribute("viewBox", `-0.5 -0.5 ${columns.length} ${columns.length}`);
  svg.setAttribute("aria-hidden", "true");
  // A line of no length, with round ends, is a dot.
  path.setAttribute("d", columns.map((col, row) => `M${col} ${row}h0`).join(""));
  svg.append(path);
  const list = columns.map((col) => col + 1).join(", ");
  const title = t("gallery.solution", { number: formatNumber(number), columns: list });
  const board = el("button", { type: "button", title }, svg);
  board.addEventListener("click", onClick);
  return board;
}
