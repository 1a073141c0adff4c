// The live search tree. A node is chosen with the pointer or the arrow keys, and leads to its step.

import { LiveCanvas } from "../board/canvas";
import { formatNumber, t } from "../i18n";
import { el, setText } from "../ui/dom";
import type { Workspace } from "./desk";
import { type Layout, type Placed, layOut, leavesThatFit, paintTree } from "./paint/tree";

/** How near a pointer must come to a node, in pixels. */
const REACH = 20;
/** Forward checking guesses far fewer queens than it places. */
const FORWARD_LEVELS = 4;

function describe({ kind, guess, branches, guesses, solutions, step }: Placed): string {
  const [, row, col] = guess?.[0] ?? ["cell", 0, 0];
  return t(`tree.node.${branches > 1 ? "bundle" : kind}`, {
    square: t("queens.square", { row: row + 1, column: col + 1 }),
    branches,
    guesses: formatNumber(guesses),
    solutions: formatNumber(solutions),
    step: formatNumber(step),
  });
}

export class TreeView {
  readonly #plot = el("canvas", { tabindex: 0, role: "application", "aria-label": t("tree.keys") });
  readonly #caption = el("p", { class: "note", "aria-live": "polite" });
  readonly element = el(
    "section",
    { class: "tree" },
    el("h2", {}, t("tree.title")),
    el("div", {}, this.#plot),
    this.#caption,
  );
  readonly #canvas: LiveCanvas;
  #layout: Layout = { nodes: [], gap: 0, level: 0 };
  /** A node is known by its depth and step, since each frame makes the nodes anew. */
  #chosen: Placed | undefined;

  constructor(private readonly workspace: Workspace) {
    const { player, lifetime } = workspace.stage;
    const plot = this.#plot;
    this.#canvas = new LiveCanvas(plot, (context) => this.#paint(context), lifetime);
    player.changed.on(() => this.#canvas.redraw());
    plot.addEventListener("pointermove", (event) => this.#choose(this.#nearest(event)));
    plot.addEventListener("pointerleave", () => this.#choose(undefined));
    plot.addEventListener("blur", () => this.#choose(undefined));
    plot.addEventListener("click", (event) => this.#visit(this.#nearest(event)));
    plot.addEventListener("keydown", (event) => this.#pressKey(event));
  }

  #paint(context: CanvasRenderingContext2D): void {
    const {
      desk,
      stage: { player },
    } = this.workspace;
    const { width, height, palette } = this.#canvas;
    const tree =
      player.moment.position > 0 ? player.run.tree(leavesThatFit(width), desk.setup.size) : [];
    const isTextbook = desk.strategy === "textbook";
    const levels = isTextbook ? desk.setup.size - desk.setup.queens : FORWARD_LEVELS;
    this.#layout = layOut(tree, width, height, levels);
    const [{ nodes }, old] = [this.#layout, this.#chosen];
    const chosen = (this.#chosen = nodes.find(
      (n) => n.step === old?.step && n.depth === old.depth,
    ));

    const easel = { context, palette, width, height, x: 0, y: 0, rows: 1, cols: 1, size: width };
    paintTree(easel, this.#layout, isTextbook, chosen);
    this.#plot.dataset.nodes = String(nodes.length);
    this.#plot.style.cursor = chosen ? "pointer" : "";
    this.element.classList.toggle("empty", nodes.length === 0);
    const idle =
      desk.strategy === "repair" ? "tree.none" : nodes.length > 0 ? "tree.key" : "tree.empty";
    setText(this.#caption, chosen ? describe(chosen) : t(idle));
  }

  #nearest({ offsetX, offsetY }: MouseEvent): Placed | undefined {
    const distance = ({ x, y }: Placed): number => Math.hypot(x - offsetX, y - offsetY);
    const near = this.#layout.nodes.filter((node) => distance(node) < REACH);
    return near.sort((a, b) => distance(a) - distance(b))[0];
  }

  #choose(node: Placed | undefined): void {
    if (node === this.#chosen) return;
    this.#chosen = node;
    this.#canvas.redraw();
  }

  #visit(node: Placed | undefined): void {
    if (node) this.workspace.stage.player.seek(node.step);
  }

  #pressKey(event: KeyboardEvent): void {
    const { nodes } = this.#layout;
    const from = this.#chosen ?? nodes.filter(({ isOpen }) => isOpen).at(-1);
    const level = nodes.filter(({ depth }) => depth === from?.depth);
    const along = (by: number): Placed | undefined => from && level[level.indexOf(from) + by];
    const moves: Record<string, Placed | undefined> = {
      ArrowUp: from?.parent,
      ArrowDown: nodes.find(({ parent }) => parent === from),
      ArrowLeft: along(-1),
      ArrowRight: along(1),
    };
    if (event.key === "Enter") this.#visit(from);
    else if (event.key in moves) this.#choose(moves[event.key] ?? from);
    else return;
    event.preventDefault();
  }
}
