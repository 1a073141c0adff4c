// The lab's way to Present and to the lessons.

import type { VNode } from "preact";
import { t } from "../i18n";
import { staging } from "../platform/staging";
import { Button } from "../ui/controls";
import { Menu } from "../ui/overlays";
import { LESSONS, hashOfStop } from "./lessons/lessons";
import { setPresenting } from "./present";

export function TeachMenu(): VNode {
  const { present } = staging.value;
  return (
    <Menu label={t("classroom.menu")} icon="book" look="quiet">
      <Button
        label={t(present ? "present.stop" : "present.start")}
        look="item"
        onClick={() => setPresenting(!present)}
      />
      <hr />
      {Object.keys(LESSONS).map((lesson) => (
        <Button
          key={lesson}
          label={t("course.open", { title: t(`course.${lesson}`) })}
          look="item"
          onClick={() => (location.hash = hashOfStop(lesson, 1))}
        />
      ))}
    </Menu>
  );
}
