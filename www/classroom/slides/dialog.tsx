// The dialog that makes pictures and animations for slides.

import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Canvas, type Painter } from "../../canvas/canvas";
import { t } from "../../i18n";
import { message } from "../../i18n/message";
import { download } from "../../platform/download";
import { Job } from "../../player/job";
import { Button, Checkbox, Field, Problem, Segmented, choicesOf } from "../../ui/controls";
import { Dialog } from "../../ui/overlays";
import type { Exhibit } from "../exhibit";
import { MOST_FRAMES, type Range, animationOf } from "./animation";
import { type Design, SUBJECTS, type Slide, rasterOf, slideOf } from "./slide";
import { svgOf } from "./svg";
import "./slides.css";

const PNG_SCALE = 3;
/** Some phones refuse a canvas with longer sides. */
const LONGEST_SIDE = 4096;
/** A drawing of more cells takes many seconds to record, and no program for slides likes it. */
const MOST_SVG_CELLS = 2500;
/** The range that is offered first is at most this long. */
const FIRST_RANGE = 40;
const FASTEST = 25;

function Preview({ slide }: { slide: Slide }): VNode {
  const paint: Painter = ({ context, width, height }) => {
    const scale = Math.min(width / slide.width, height / slide.height);
    context.translate((width - slide.width * scale) / 2, (height - slide.height * scale) / 2);
    context.drawImage(
      rasterOf(slide, scale * devicePixelRatio, LONGEST_SIDE).canvas,
      0,
      0,
      slide.width * scale,
      slide.height * scale,
    );
  };
  return <Canvas class="slide" role="img" aria-label={t("slides.preview")} paint={paint} />;
}

function faultOf({ from, to, framesPerSecond }: Range): string {
  if (![from, to].every(Number.isSafeInteger) || from < 0 || to <= from)
    return t("slides.bad-range");
  const isPlayable = framesPerSecond >= 0.1 && framesPerSecond <= FASTEST;
  return isPlayable ? "" : t("slides.bad-rate", { most: FASTEST });
}

function Animation({
  exhibit,
  slide,
  name,
}: {
  exhibit: Exhibit;
  slide: Slide;
  name: string;
}): VNode {
  const job = useMemo(() => new Job(0), []);
  const [range, setRange] = useState<Range>(() => {
    const to = exhibit.tree.player.moment.peek().position || FIRST_RANGE;
    return { from: Math.max(0, to - FIRST_RANGE), to, framesPerSecond: 2 };
  });
  const [endedAt, setEndedAt] = useState<number>();
  useEffect(() => () => job.cancel(), [job]);
  const [fault, progress] = [faultOf(range), job.progress.value];
  const record = async (): Promise<void> => {
    const { file, last } = await job.run(message("slides.recording"), (options) =>
      animationOf(slide, exhibit.tree, range, options),
    );
    setEndedAt(last < range.to ? last : undefined);
    if (last >= range.from) download(file, `${name}-steps-${range.from}-${last}.gif`);
  };
  const isSampled = !fault && range.to - range.from >= MOST_FRAMES;
  return (
    <>
      <div class="row range">
        {(["from", "to", "framesPerSecond"] as const).map((part) => (
          <Field key={part} label={t(`slides.${part}`)}>
            <input
              type="number"
              min={0}
              step="any"
              defaultValue={range[part]}
              onInput={(event) => setRange({ ...range, [part]: event.currentTarget.valueAsNumber })}
            />
          </Field>
        ))}
        {progress ? (
          <Button label={t("activity.cancel")} onClick={() => job.cancel()} />
        ) : (
          <Button label={t("slides.gif")} enabled={!fault} onClick={record} />
        )}
      </div>
      <Problem text={fault} />
      {progress && <progress aria-label={t("slides.recording")} value={progress.share} />}
      <p class="note" aria-live="polite">
        {isSampled && t("slides.sampled", { frames: MOST_FRAMES })}{" "}
        {endedAt !== undefined && t("slides.ended", { step: endedAt })}
      </p>
    </>
  );
}

export function SlidesDialog({ exhibit }: { exhibit: Exhibit }): VNode {
  const { player } = exhibit.tree;
  const isWatching = exhibit.mode.value === "watch";
  const [design, setDesign] = useState<Design>({ subject: "board", hasCaption: isWatching });
  const [fault, setFault] = useState("");
  useEffect(() => player.pause(), [player]);
  const { rows, cols } = exhibit.board.camera.viewport.value;
  const [slide, name] = [slideOf(exhibit, design), `${exhibit.name}-${design.subject}`];
  const save = (file: Blob | null, ending: string): void => {
    const step = isWatching ? `-step-${player.moment.value.position}` : "";
    if (file) download(file, `${name}${step}.${ending}`);
  };
  const saveSvg = (): void => {
    const isTooLarge = design.subject !== "tree" && rows * cols > MOST_SVG_CELLS;
    setFault(isTooLarge ? t("slides.too-large", { limit: MOST_SVG_CELLS }) : "");
    if (!isTooLarge) save(svgOf(slide), "svg");
  };
  const savePng = (): void =>
    rasterOf(slide, PNG_SCALE, LONGEST_SIDE).canvas.toBlob((png) => save(png, "png"));
  return (
    <Dialog title={t("slides.title")}>
      {isWatching && (
        <Segmented
          label={t("slides.subject")}
          choices={choicesOf("slides.subject", SUBJECTS)}
          chosen={design.subject}
          onChange={(subject) => setDesign({ ...design, subject })}
        />
      )}
      <Preview slide={slide} />
      <div class="row">
        <Checkbox
          label={t("slides.with-caption")}
          checked={design.hasCaption}
          onChange={(hasCaption) => setDesign({ ...design, hasCaption })}
        />
        <span class="gap" />
        <Button label={t("slides.svg")} onClick={saveSvg} />
        <Button label={t("slides.png")} onClick={savePng} />
      </div>
      <Problem text={fault} />
      <hr />
      {isWatching ? (
        <Animation exhibit={exhibit} slide={slide} name={name} />
      ) : (
        <p class="note">{t("slides.only-in-watch")}</p>
      )}
    </Dialog>
  );
}
