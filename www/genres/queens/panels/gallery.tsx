// The solutions found so far, as small boards. Only the lines in view are ever in the page.

import { signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { formatNumber, t } from "../../../i18n";
import { FAR } from "../../../player/player";
import { PuzzleState } from "../../../puzzle/state/state";
import { Button, Checkbox } from "../../../ui/controls";
import {
  type GallerySize,
  type Run,
  galleryClass,
  gallerySize,
  gallerySolution,
} from "../../../wasm/gridtrace";
import { Miniature } from "./miniature";

const PER_LINE = 4;
/** As in the style sheet. */
const LINE_HEIGHT = 78;
const LINES_IN_VIEW = 8;
/** So many are sorted into classes in a frame. */
const BATCH = 2000;
const ARROWS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -PER_LINE,
  ArrowDown: PER_LINE,
};
const EMPTY: GallerySize = { kept: 0, isOverfull: false };

/** The choice outlasts the panel. */
const groupsGallery = signal(false);

interface Line {
  solutions: number[];
  /** The number in its margin: of its first solution, or of the class that it begins. */
  number?: number;
}

/** Sorts the solutions into their classes of rotations and reflections, a batch at a time. */
class Classes {
  sorted = 0;
  lines: Line[] = [];
  readonly members = new Map<string, number[]>();

  sortBatch(run: Run, found: number): void {
    for (const end = Math.min(found, this.sorted + BATCH); this.sorted < end; this.sorted++) {
      const name = galleryClass(run, this.sorted);
      this.members.set(name, [...(this.members.get(name) ?? []), this.sorted]);
    }
    this.lines = [...this.members.values()].flatMap((members, index) => [
      { solutions: members.slice(0, PER_LINE), number: index + 1 },
      ...(members.length > PER_LINE ? [{ solutions: members.slice(PER_LINE) }] : []),
    ]);
  }
}

function plainLine(index: number, found: number): Line {
  const first = index * PER_LINE;
  return {
    solutions: Array.from({ length: Math.min(PER_LINE, found - first) }, (_, at) => first + at),
    number: first + 1,
  };
}

function Thumbnail({
  state,
  index,
  isTabStop,
}: {
  state: PuzzleState;
  index: number;
  isTabStop: boolean;
}): VNode {
  const { step, columns } = gallerySolution(state.solver.player.run, index);
  const title = t("gallery.solution", {
    number: index + 1,
    columns: columns.map((col) => col + 1).join(", "),
  });
  return (
    <button
      type="button"
      title={title}
      tabIndex={isTabStop ? 0 : -1}
      aria-current={state.solver.player.moment.value.position === step ? "step" : undefined}
      onClick={() => state.presenter.drive((player) => player.seek(step))}
    >
      <Miniature size={columns.length} queens={columns.map((col, row) => ["cell", row, col])} />
    </button>
  );
}

export function Gallery({ state }: { state: PuzzleState }): VNode {
  const { player, start } = state.solver;
  const [{ reached, atEnd }, isGrouped] = [player.moment.value, groupsGallery.value];
  const { kept, isOverfull } = reached > 0 ? gallerySize(player.run) : EMPTY;
  const [topLine, batches] = [useSignal(0), useSignal(0)];
  const classes = useMemo(() => new Classes(), [start.value]);
  useEffect(() => {
    if (!isGrouped || classes.sorted >= kept) return;
    classes.sortBatch(player.run, kept);
    batches.value++;
  }, [classes, isGrouped, kept, batches.value]);

  const length = isGrouped ? classes.lines.length : Math.ceil(kept / PER_LINE);
  const top = Math.max(0, Math.min(topLine.value, length - 1));
  const shown = Array.from({ length: LINES_IN_VIEW + 2 }, (_, at) => top - 1 + at).filter(
    (index) => index >= 0 && index < length,
  );
  const scroll = ({ scrollTop }: Element): void =>
    void (topLine.value = Math.floor(scrollTop / LINE_HEIGHT));
  const pressKey = (event: KeyboardEvent): void => {
    const [by, scroller] = [ARROWS[event.key], event.currentTarget as HTMLElement];
    if (!by) return;
    event.preventDefault();
    const boards = [...scroller.querySelectorAll("button")];
    boards[boards.findIndex((each) => each === document.activeElement) + by]?.focus();
    scroll(scroller);
  };
  const key = kept === 0 ? "empty" : isOverfull ? "full" : isGrouped ? "classes" : "found";
  return (
    <>
      <div class="row">
        <p class="note gap">
          {t(`gallery.${key}`, { count: kept, classes: classes.members.size })}
        </p>
        {kept > 0 && (
          <Checkbox
            label={t("gallery.group")}
            checked={isGrouped}
            onChange={(on) => (groupsGallery.value = on)}
          />
        )}
        {start.value.strategy !== "repair" && (
          <Button
            label={t("gallery.find-all")}
            enabled={!atEnd}
            onClick={() => state.presenter.drive(() => player.seek(FAR))}
          />
        )}
      </div>
      <div
        class={isGrouped ? "gallery grouped" : "gallery"}
        onScroll={({ currentTarget }) => scroll(currentTarget)}
        onKeyDown={pressKey}
      >
        <div style={{ height: `${length * LINE_HEIGHT}px` }}>
          {shown.map((index) => {
            const { solutions, number } =
              (isGrouped && classes.lines[index]) || plainLine(index, kept);
            return (
              <div
                key={index}
                class={number ? "first" : undefined}
                style={{ top: `${index * LINE_HEIGHT}px` }}
              >
                <span>{number && formatNumber(number)}</span>
                {solutions.map((solution, at) => (
                  <Thumbnail
                    key={solution}
                    state={state}
                    index={solution}
                    isTabStop={index === top && at === 0}
                  />
                ))}
              </div>
            );
          })}
        </div>
      </div>
    </>
  );
}
