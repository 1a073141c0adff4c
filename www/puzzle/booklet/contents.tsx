// The two ways to fill a booklet: new puzzles to a recipe, or one's own.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../i18n";
import { Checkbox, Field } from "../../ui/controls";
import type { GenrePage, PageState } from "../parts/page";
import { Summary, sizeInWords } from "../parts/summary";
import type { Genre } from "../state/genre";
import { resume } from "../state/open-game";
import { boardAt } from "../state/snapshot";
import { GRADES } from "../state/supply";
import { type OwnPuzzle, type Recipe, shapeOfSize } from "./make";

interface ChecksProps<Item> {
  label: string;
  all: readonly Item[];
  chosen: Item[];
  nameOfItem: (item: Item) => string;
  onChange: (chosen: Item[]) => void;
}

function Checks<Item>({ label, all, chosen, nameOfItem, onChange }: ChecksProps<Item>): VNode {
  return (
    <fieldset class="book-checks">
      <legend>{label}</legend>
      {all.map((item) => (
        <Checkbox
          key={item}
          label={nameOfItem(item)}
          checked={chosen.includes(item)}
          onChange={(on) =>
            onChange(all.filter((each) => (each === item ? on : chosen.includes(each))))
          }
        />
      ))}
    </fieldset>
  );
}

interface RecipeProps {
  genre: GenrePage;
  sizes: string[];
  recipe: Recipe;
  onChange: (recipe: Recipe) => void;
}

export function RecipeForm({ genre, sizes, recipe, onChange }: RecipeProps): VNode {
  return (
    <>
      <Checks
        label={t("book.sizes")}
        all={sizes}
        chosen={recipe.sizes}
        nameOfItem={(size) => sizeInWords(genre, shapeOfSize(size))}
        onChange={(chosen) => onChange({ ...recipe, sizes: chosen })}
      />
      <Checks
        label={t("book.grades")}
        all={GRADES}
        chosen={recipe.grades}
        nameOfItem={(grade) => t(`grade.${grade}`)}
        onChange={(grades) => onChange({ ...recipe, grades })}
      />
    </>
  );
}

export function CountField({ recipe, onChange }: Omit<RecipeProps, "genre" | "sizes">): VNode {
  return (
    <Field label={t("book.count")}>
      <input
        type="number"
        inputMode="numeric"
        defaultValue={recipe.count}
        min={1}
        max={1000}
        required
        onInput={(event) => onChange({ ...recipe, count: event.currentTarget.valueAsNumber })}
      />
    </Field>
  );
}

/** Whether it is ticked at first: it is known to be fit to print, and is none of the examples. */
export function isLikely(genre: Genre, { record }: OwnPuzzle): boolean {
  return !!record.grade && !genre.examples.some(({ route }) => route === record.route);
}

function rankOf(genre: Genre, puzzle: OwnPuzzle): number {
  return isLikely(genre, puzzle)
    ? GRADES.findIndex((grade) => grade === puzzle.record.grade)
    : GRADES.length;
}

/** The open puzzle and the saved ones, each set of clues once and by its name, the easiest first. */
export function ownPuzzles({ genre, session }: PageState): OwnPuzzle[] {
  const puzzles = new Map<string, OwnPuzzle>();
  for (const record of [session.record.value, ...session.games.all()]) {
    const isOpen = record === session.record.value;
    const game = isOpen ? session.game : resume(session.games, [record])?.game;
    if (!game || genre.isBlank(game.route())) continue;
    const known = puzzles.get(game.route());
    if (known && (known.record.title || !record.title)) continue;
    puzzles.set(game.route(), { position: game.barePosition(), record });
  }
  return [...puzzles.values()]
    .reverse()
    .sort((one, other) => rankOf(genre, one) - rankOf(genre, other));
}

interface EntryProps {
  genre: GenrePage;
  puzzle: OwnPuzzle;
  /** Its number in the booklet, or 0 if it is left out. */
  number: number;
  onChange: (on: boolean) => void;
}

function Entry({ genre, puzzle: { position, record }, number, onChange }: EntryProps): VNode {
  const board = useMemo(() => boardAt(genre, position), [position]);
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={number > 0}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <b class="book-number">{number || ""}</b>{" "}
      <Summary genre={genre} record={record} board={board} />
    </label>
  );
}

interface OwnProps {
  genre: GenrePage;
  all: OwnPuzzle[];
  chosen: OwnPuzzle[];
  onChange: (chosen: OwnPuzzle[]) => void;
}

export function OwnList({ genre, all, chosen, onChange }: OwnProps): VNode {
  return (
    <>
      <Checkbox
        label={t("book.all", { count: chosen.length })}
        checked={chosen.length === all.length}
        onChange={(on) => onChange(on ? [...new Set([...chosen, ...all])] : [])}
      />
      <ul class="book-own">
        {all.map((puzzle) => (
          <li key={puzzle.position}>
            <Entry
              genre={genre}
              puzzle={puzzle}
              number={chosen.indexOf(puzzle) + 1}
              onChange={(on) =>
                onChange(on ? [...chosen, puzzle] : chosen.filter((each) => each !== puzzle))
              }
            />
          </li>
        ))}
      </ul>
      <p class="note">{t("book.order")}</p>
    </>
  );
}
