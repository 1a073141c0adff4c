// What stands in for the masthead in a lesson, a presentation or another site's frame.

import type { VNode } from "preact";
import { say, t } from "../i18n";
import { isEmbedded } from "../platform/browser";
import { staging } from "../platform/staging";
import type { View } from "../shell/view";
import { Button } from "../ui/controls";
import { LessonBar, leaveLesson } from "./lessons/bar";
import { LESSONS } from "./lessons/lessons";
import { fillScreen, isFullScreen, setPresenting, usePresentation } from "./present";
import "./stage.css";

function PresentButtons(): VNode {
  const { present } = staging.value;
  return (
    <>
      {present && !isFullScreen.value && document.fullscreenEnabled && (
        <Button label={t("present.fill")} icon="fit" look="bare" onClick={fillScreen} />
      )}
      <Button
        label={t(present ? "present.stop" : "present.start")}
        look="quiet"
        onClick={() => setPresenting(!present)}
      />
    </>
  );
}

export function StageBar({ view }: { view: View }): VNode {
  const { present, lesson, stop } = staging.value;
  usePresentation(present);
  const stops = Object.hasOwn(LESSONS, lesson) && LESSONS[lesson];
  if (stops) {
    const exporting = view.commands?.find(({ label }) => label.key === "export.title");
    return (
      <LessonBar lesson={lesson} stops={stops} number={stop}>
        {exporting && (
          <Button label={say(exporting.label)} icon="export" look="bare" onClick={exporting.run} />
        )}
        <PresentButtons />
      </LessonBar>
    );
  }
  return (
    <header class="stage row">
      <h1>Gridtrace</h1>
      <p class="gap note">
        {lesson ? t("course.unknown", { name: lesson }) : present && t("present.keys")}
      </p>
      {lesson && <Button label={t("course.leave")} look="quiet" onClick={leaveLesson} />}
      {present && <PresentButtons />}
      {isEmbedded.value && (
        <a href={view.address.value.hash} target="_blank" rel="noopener">
          {t("classroom.open")}
        </a>
      )}
    </header>
  );
}
