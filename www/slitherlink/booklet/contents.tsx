// The two ways to fill a booklet: new puzzles to a recipe, or one's own.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { say, t } from "../../i18n";
import { Checkbox, Field } from "../../ui/controls";
import { Picture } from "../board/picture";
import { boardAt } from "../state/engines";
import { nameOf } from "../state/examples";
import { isBlank, resume } from "../state/open-game";
import type { SlitherlinkState } from "../state/state";
import { GRADES } from "../state/supply";
import { sizeInWords } from "../tilings/names";
import { type OwnPuzzle, type Recipe, boardOf } from "./make";

/** `chosen` with one of `all` turned on or off, in the order of `all`. */
function toggled<Item>(all: readonly Item[], chosen: Item[], item: Item, on: boolean): Item[] {
  return all.filter((each) => (each === item ? on : chosen.includes(each)));
}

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
          onChange={(on) => onChange(toggled(all, chosen, item, on))}
        />
      ))}
    </fieldset>
  );
}

interface RecipeProps {
  sizes: string[];
  recipe: Recipe;
  onChange: (recipe: Recipe) => void;
}

export function RecipeForm({ sizes, recipe, onChange }: RecipeProps): VNode {
  return (
    <>
      <Checks
        label={t("book.sizes")}
        all={sizes}
        chosen={recipe.sizes}
        nameOfItem={(patch) => sizeInWords(boardOf(patch))}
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

export function CountField({ recipe, onChange }: Omit<RecipeProps, "sizes">): VNode {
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

/** The open puzzle and the saved ones, each set of clues once, the latest first. */
export function ownPuzzles({ session }: SlitherlinkState): OwnPuzzle[] {
  const puzzles = new Map<string, OwnPuzzle>();
  for (const record of [session.record.value, ...session.games.all()]) {
    const isOpen = record === session.record.value;
    const game = isOpen ? session.game : resume(session.games, [record])?.game;
    if (!game || isBlank(game.route()) || puzzles.has(game.route())) continue;
    const size = sizeInWords(game.snapshot(false, false));
    const name = `${puzzles.size + 1}. ${say(nameOf(record))} (${size})`;
    puzzles.set(game.route(), { position: game.barePosition(), name });
  }
  return [...puzzles.values()];
}

function Thumbnail({ position }: { position: string }): VNode {
  const scene = useMemo(() => ({ board: boardAt(position) }), [position]);
  return <Picture scene={scene} />;
}

interface OwnProps {
  all: OwnPuzzle[];
  chosen: OwnPuzzle[];
  onChange: (chosen: OwnPuzzle[]) => void;
}

export function OwnList({ all, chosen, onChange }: OwnProps): VNode {
  return (
    <>
      <Checkbox
        label={t("book.all", { count: chosen.length })}
        checked={chosen.length === all.length}
        onChange={(on) => onChange(on ? all : [])}
      />
      <ul class="book-own">
        {all.map((puzzle) => (
          <li key={puzzle.position}>
            <Checkbox
              label={puzzle.name}
              checked={chosen.includes(puzzle)}
              onChange={(on) => onChange(toggled(all, chosen, puzzle, on))}
            />
            <Thumbnail position={puzzle.position} />
          </li>
        ))}
      </ul>
    </>
  );
}
