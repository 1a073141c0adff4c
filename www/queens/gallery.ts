// The solutions found so far, as small boards. Only the lines in view are ever in the page.

import { formatNumber, t } from "../i18n";
import { button, checkbox } from "../ui/controls";
import { el, foldingPanel, note, row, setText } from "../ui/dom";
import { galleryClass, gallerySize, gallerySolution } from "../wasm/gridtrace";
import type { Workspace } from "./desk";
import { thumbnail } from "./thumbnail";

const PER_LINE = 4;
/** As in the style sheet. */
const LINE_HEIGHT = 78;
const LINES_IN_VIEW = 4;
/** So many are sorted into classes in a frame. */
const BATCH = 2000;
const ARROWS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -PER_LINE,
  ArrowDown: PER_LINE,
};

interface Line {
  solutions: number[];
  /** The number in its margin: of its first solution, or of the class that it begins. */
  number?: number;
}

export class Gallery {
  readonly #summary = note();
  readonly #lines = el("div");
  readonly #scroller = el("div", { class: "gallery" }, this.#lines);
  readonly #findAll = button(t("gallery.find-all"), () =>
    this.workspace.stage.player.seek(Number.MAX_SAFE_INTEGER),
  );
  readonly #grouping = checkbox(t("gallery.group"), false, (on) => this.#group(on));
  readonly element = foldingPanel(
    t("gallery.title"),
    row(this.#summary, this.#findAll),
    this.#grouping,
    this.#scroller,
  );
  #found = 0;
  #isGrouped = false;
  /** The solutions of each class, of the first `#sorted`, and the lines that they make. */
  readonly #classes = new Map<string, number[]>();
  #sorted = 0;
  #classLines: Line[] = [];
  /** By their contents, so that a line that has not changed keeps its element and the focus. */
  #shown = new Map<string, HTMLElement>();
  #frame = 0;

  constructor(private readonly workspace: Workspace) {
    const { desk, stage } = workspace;
    const redraw = (): void => this.#redraw();
    this.element.open = true;
    this.element.addEventListener("toggle", redraw);
    this.#scroller.addEventListener("scroll", redraw);
    this.#scroller.addEventListener("keydown", (event) => this.#pressKey(event));
    stage.player.changed.on(redraw);
    stage.lifetime.addEventListener("abort", () => cancelAnimationFrame(this.#frame));
    desk.changed.on(() => {
      this.#classes.clear();
      [this.#sorted, this.#classLines] = [0, []];
      this.#shown.clear();
      this.#lines.replaceChildren();
      this.#scroller.style.setProperty("--size", String(desk.setup.size));
    });
  }

  #group(isGrouped: boolean): void {
    this.#isGrouped = isGrouped;
    this.#scroller.classList.toggle("grouped", isGrouped);
    this.#scroller.scrollTop = 0;
    this.#redraw();
  }

  #redraw(): void {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      if (this.element.open) this.#update();
    });
  }

  #update(): void {
    const {
      desk,
      stage: { player },
    } = this.workspace;
    const { reached, solutions, atEnd } = player.moment;
    this.#found = reached > 0 ? gallerySize(player.run) : 0;
    if (this.#isGrouped && this.#sorted < this.#found) this.#sortBatch();
    const key = this.#found === 0 ? "empty" : this.#isGrouped ? "classes" : "found";
    const counts = { count: formatNumber(this.#found), classes: formatNumber(this.#classes.size) };
    const summary = t(`gallery.${key}`, counts);
    setText(this.#summary, solutions > this.#found ? t("gallery.full", { summary }) : summary);
    this.#findAll.hidden = desk.strategy === "repair";
    this.#findAll.ariaDisabled = String(atEnd);
    this.#grouping.hidden = this.#scroller.hidden = this.#found === 0;
    this.#showLines();
  }

  #sortBatch(): void {
    const { run } = this.workspace.stage.player;
    for (
      const end = Math.min(this.#found, this.#sorted + BATCH);
      this.#sorted < end;
      this.#sorted++
    ) {
      const name = galleryClass(run, this.#sorted);
      this.#classes.set(name, [...(this.#classes.get(name) ?? []), this.#sorted]);
    }
    this.#classLines = [];
    let number = 0;
    for (const members of this.#classes.values()) {
      this.#classLines.push({ solutions: members.slice(0, PER_LINE), number: ++number });
      if (members.length > PER_LINE) this.#classLines.push({ solutions: members.slice(PER_LINE) });
    }
    this.#redraw();
  }

  #line(index: number): Line | undefined {
    if (this.#isGrouped) return this.#classLines[index];
    const first = index * PER_LINE;
    const length = Math.min(PER_LINE, this.#found - first);
    return length > 0
      ? { solutions: Array.from({ length }, (_, at) => first + at), number: first + 1 }
      : undefined;
  }

  #showLines(): void {
    const count = this.#isGrouped ? this.#classLines.length : Math.ceil(this.#found / PER_LINE);
    const top = Math.floor(this.#scroller.scrollTop / LINE_HEIGHT);
    this.#lines.style.height = `${count * LINE_HEIGHT}px`;
    const wanted = new Map<string, HTMLElement>();
    for (let index = Math.max(0, top - 1); index <= top + LINES_IN_VIEW + 1; index++) {
      const line = this.#line(index);
      if (!line) break;
      const key = JSON.stringify([index, line]);
      wanted.set(key, this.#shown.get(key) ?? this.#build(line, index));
    }
    for (const [key, element] of this.#shown) if (!wanted.has(key)) element.remove();
    // Moving an element would take the focus from it, so only new ones are put in.
    let previous: HTMLElement | undefined;
    for (const element of wanted.values()) {
      if (!element.isConnected && previous) previous.after(element);
      else if (!element.isConnected) this.#lines.prepend(element);
      previous = element;
    }
    this.#shown = wanted;
    this.#markBoards([...wanted.values()][Math.min(1, top)]);
  }

  /** Lights the solution that is on the big board, and leaves one board for the Tab key. */
  #markBoards(topLine: HTMLElement | undefined): void {
    const step = String(this.workspace.stage.player.moment.position);
    const boards = [...this.#lines.querySelectorAll("button")];
    const stop =
      boards.find((board) => board === document.activeElement) ?? topLine?.querySelector("button");
    for (const board of boards) {
      board.ariaCurrent = board.dataset.step === step ? "step" : null;
      board.tabIndex = board === stop ? 0 : -1;
    }
  }

  #build({ solutions, number }: Line, index: number): HTMLElement {
    const { player } = this.workspace.stage;
    const boards = solutions.map((solution) => {
      const [step, columns] = gallerySolution(player.run, solution);
      const board = thumbnail(solution + 1, columns, () => player.seek(step));
      board.dataset.step = String(step);
      return board;
    });
    const margin = el("span", {}, number === undefined ? "" : formatNumber(number));
    const line = el(
      "div",
      { class: number === undefined ? undefined : "first" },
      margin,
      ...boards,
    );
    line.style.top = `${index * LINE_HEIGHT}px`;
    return line;
  }

  #pressKey(event: KeyboardEvent): void {
    const by = ARROWS[event.key];
    if (!by) return;
    event.preventDefault();
    const boards = [...this.#lines.querySelectorAll("button")];
    const board = boards[boards.findIndex((each) => each === document.activeElement) + by];
    board?.focus({ preventScroll: true });
    board?.scrollIntoView({ block: "nearest" });
    this.#update();
  }
}
