// `Export`, `Booklet`: many puzzles as one PDF.

import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { reasonOf } from "../../engine/refusal";
import { listing, say, t } from "../../i18n";
import { type Message, message } from "../../i18n/message";
import { download, fileStem } from "../../platform/download";
import { Button, Field, Problem, Segmented, Select, choicesOf } from "../../ui/controls";
import { Dialog } from "../../ui/overlays";
import type { Paper } from "../../wasm/paper/gridtrace";
import type { PageState } from "../parts/page";
import type { Graded } from "../state/genre";
import "./booklet.css";
import { CountField, OwnList, RecipeForm, isLikely, ownPuzzles } from "./contents";
import { type Recipe, makeBooklet, sizeOfShape } from "./make";

/** The booklet's own sentences, in the page's language. */
function bookletWords(): Record<string, string> {
  const entries = ["booklet", "grade"].flatMap((prefix) =>
    listing(prefix).map(([key, text]) => [`${prefix}.${key}`, text] as const),
  );
  return Object.fromEntries(entries);
}

export function BookletDialog({ state, graded }: { state: PageState; graded: Graded }): VNode {
  const { genre, session, services } = state;
  const [lastMade, shape] = [
    sizeOfShape(graded.orderOf(services.settings)),
    genre.shapeOf(session.board.value),
  ];
  const open = shape.kind && sizeOfShape(shape);
  const own = useMemo(() => ownPuzzles(state), [state]);
  const [picked, setPicked] = useState(() => own.filter((puzzle) => isLikely(genre, puzzle)));
  const isSetting = state.mode.value === "create" && picked.length > 0;
  const [source, setSource] = useState<"new" | "own">(isSetting ? "own" : "new");
  const [recipe, setRecipe] = useState<Recipe>({
    sizes: open ? [open] : graded.bookletSizes.slice(1, 3),
    grades: ["easy", "medium", "hard"],
    count: 24,
  });
  const [title, setTitle] = useState("");
  const [perPage, setPerPage] = useState("0");
  const [paper, setPaper] = useState<Paper>(
    /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4",
  );
  const [work, setWork] = useState<{ stop: AbortController; share: number }>();
  const [outcome, setOutcome] = useState<{ notes?: Message[]; fault?: Message }>({});
  const stop = work?.stop;
  useEffect(() => () => stop?.abort(), [stop]);

  const make = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (work) return;
    const started = new AbortController();
    const onProgress = (share: number): void => setWork({ stop: started, share });
    const look = { title, paper, perPage: Number(perPage), words: bookletWords() };
    setOutcome({});
    onProgress(0);
    try {
      const contents = source === "new" ? recipe : picked;
      const options = { signal: started.signal, onProgress };
      const { pdf, warnings } = await makeBooklet(state, graded, look, contents, options);
      download(pdf, `${fileStem(title) || `${genre.name}-booklet`}.pdf`);
      setOutcome({ notes: [message("book.done"), ...warnings] });
    } catch (error) {
      if (!started.signal.aborted) setOutcome({ fault: reasonOf(error) });
    } finally {
      setWork(undefined);
    }
  };

  return (
    <Dialog title={t("book.title")}>
      <form class="stack book" onSubmit={(event) => void make(event)}>
        <Field label={t("book.name")}>
          <input
            type="text"
            value={title}
            placeholder={t(`booklet.${genre.name}.title`)}
            onInput={(event) => setTitle(event.currentTarget.value)}
          />
        </Field>
        <Segmented
          label={t("book.source")}
          choices={choicesOf("book.source", ["new", "own"] as const)}
          chosen={source}
          onChange={setSource}
        />
        {source === "new" ? (
          <RecipeForm
            genre={genre}
            sizes={[...new Set([...graded.bookletSizes, lastMade, open || lastMade])]}
            recipe={recipe}
            onChange={setRecipe}
          />
        ) : (
          <OwnList genre={genre} all={own} chosen={picked} onChange={setPicked} />
        )}
        <div class="row">
          {source === "new" && <CountField recipe={recipe} onChange={setRecipe} />}
          <Field label={t("book.per-page")}>
            <Select
              label={t("book.per-page")}
              choices={["0", "1", "2", "4", "6"].map((value) => ({
                value,
                label: value === "0" ? t("book.to-suit") : value,
              }))}
              chosen={perPage}
              onChange={setPerPage}
            />
          </Field>
          <Field label={t("book.paper")}>
            <Select
              label={t("book.paper")}
              choices={choicesOf("book.paper", ["a4", "letter"] as const)}
              chosen={paper}
              onChange={setPaper}
            />
          </Field>
        </div>
        <Problem text={outcome.fault ? say(outcome.fault) : ""} />
        <p class="note" aria-live="polite">
          {say(...(outcome.notes ?? []))}
        </p>
        <div class="row">
          {work ? (
            <>
              <progress class="gap" value={work.share} aria-label={t("activity.progress")} />
              <Button label={t("activity.cancel")} onClick={() => work.stop.abort()} />
            </>
          ) : (
            <span class="gap" />
          )}
          <button class="primary" aria-disabled={work ? true : undefined}>
            {t("book.make")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
