// The dialog that makes pictures and animations for slides.

import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Canvas, type Painter } from "../../canvas/canvas";
import { t } from "../../i18n";
import { message } from "../../i18n/message";
import { download } from "../../platform/download";
import { Job } from "../../player/job";
import type { Steps } from "../../shell/lab";
import { Button, Checkbox, Field, Problem, Segmented, choicesOf } from "../../ui/controls";
import { Dialog } from "../../ui/overlays";
import type { Exhibit } from "../exhibit";
import { MOST_FRAMES, type Range, animationOf } from "./animation";
import { PARTS, type Part, type Slide, rasterOf, slideOf, subjectOf } from "./slide";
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

function Animation({ steps, slide, name }: { steps: Steps; slide: Slide; name: string }): VNode {
  const job = useMemo(() => new Job(0), []);
  const [range, setRange] = useState<Range>(() => {
    const to = steps.player.moment.peek().position || FIRST_RANGE;
    return { from: Math.max(0, to - FIRST_RANGE), to, framesPerSecond: 2 };
  });
  const [endedAt, setEndedAt] = useState<number>();
  useEffect(() => () => job.cancel(), [job]);
  const [fault, progress] = [faultOf(range), job.progress.value];
  const record = async (): Promise<void> => {
    const { file, last } = await job.run(message("slides.recording"), (options) =>
      animationOf(slide, steps, range, options),
    );
    setEndedAt(last < range.to ? last : undefined);
    if (file) download(file, `${name}-steps-${range.from}-${last}.gif`);
  };
  const isSampled = !fault && Math.min(endedAt ?? Infinity, range.to) - range.from >= MOST_FRAMES;
  return (
    <>
      <hr />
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
        {endedAt !== undefined &&
          t(endedAt > range.from ? "slides.ended" : "slides.ended-before", { step: endedAt })}
      </p>
    </>
  );
}

export function SlidesDialog({ exhibit }: { exhibit: Exhibit }): VNode {
  const isWatching = exhibit.mode.value === "watch";
  const [part, setPart] = useState<Part>("board");
  const [hasCaption, setHasCaption] = useState(isWatching);
  const [fault, setFault] = useState("");
  const subject = subjectOf(exhibit, part);
  const [{ steps }, slide] = [subject, slideOf(subject, hasCaption)];
  const player = steps?.player;
  useEffect(() => player?.pause(), [player]);
  const { rows, cols } = exhibit.board.camera.viewport.value;
  const name = `${exhibit.name}-${subject.name}`;
  const save = (file: Blob | null, ending: string): void => {
    const step = player ? `-step-${player.moment.value.position}` : "";
    if (file) download(file, `${name}${step}.${ending}`);
  };
  const saveSvg = (): void => {
    const isTooLarge = !["tree", "plot"].includes(subject.name) && rows * cols > MOST_SVG_CELLS;
    setFault(isTooLarge ? t("slides.too-large", { limit: MOST_SVG_CELLS }) : "");
    if (!isTooLarge) save(svgOf(slide), "svg");
  };
  const savePng = (): void =>
    rasterOf(slide, PNG_SCALE, LONGEST_SIDE).canvas.toBlob((png) => save(png, "png"));
  return (
    <Dialog title={t("slides.title")}>
      {isWatching && subject.name === part && (
        <Segmented
          label={t("slides.subject")}
          choices={choicesOf("slides.subject", PARTS)}
          chosen={part}
          onChange={setPart}
        />
      )}
      <Preview slide={slide} />
      <div class="row">
        <Checkbox label={t("slides.with-caption")} checked={hasCaption} onChange={setHasCaption} />
        <span class="gap" />
        <Button label={t("slides.svg")} onClick={saveSvg} />
        <Button label={t("slides.png")} onClick={savePng} />
      </div>
      <Problem text={fault} />
      {steps && <Animation {...{ steps, slide, name }} />}
      {!isWatching && <p class="note">{t("slides.only-in-watch")}</p>}
    </Dialog>
  );
}
