// What comes after an exercise: the next one, the lesson that leads to it, or a whole program.

import { LESSONS, genreOfLesson, hashOfStop } from "../classroom/lessons/lessons";
import type { Action } from "../i18n/message";
import { action } from "../player/sentence";
import { EXERCISES, type Exercise, OWN_PROGRAM, hashOfTask } from "../progress/programs";

const link = (key: string, hash: string): Action => action(key, () => (location.hash = hash));

/** `open` goes to another task on the same board. */
export function onwardFrom({ name, genre }: Exercise, open: (task: string) => void): Action {
  const next = EXERCISES[EXERCISES.findIndex((each) => each.name === name) + 1];
  if (!next)
    return link("exercise.next.own", hashOfTask(EXERCISES[0]?.genre ?? genre, OWN_PROGRAM));
  if (next.genre === genre) return action("exercise.next", () => open(next.name));
  const lesson = Object.keys(LESSONS).find((each) => genreOfLesson(each) === next.genre);
  return lesson
    ? link("exercise.next.lesson", hashOfStop(lesson, 1))
    : link("exercise.next", hashOfTask(next.genre, next.name));
}
