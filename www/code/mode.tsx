// My code, as a mode of a genre's view. All the rest of this folder is fetched when it is opened.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { route } from "../platform/browser";
import { fetched } from "../platform/notices";
import { oneOf } from "../platform/route";
import { OWN_PROGRAM, exercisesOf, taskOf } from "../progress/programs";
import type { PageState, WholeMode } from "../puzzle/parts/page";
import type { CodeGenre } from "./workspace";

export function codeMode(state: PageState, genre: CodeGenre): WholeMode {
  const tasks = [
    ...(genre.takesPrograms ? [OWN_PROGRAM] : []),
    ...exercisesOf(state.genre.name).map(({ name }) => name),
  ];
  const copy = signal(tasks[0] ?? "");
  const view = signal<Pick<WholeMode, "Main" | "intercept">>();
  let loading: Promise<unknown> | undefined;
  const load = async (): Promise<void> => {
    const { createCodeView } = await fetched("program.not-fetched", () => import("./my-code"));
    view.value = createCodeView(state, genre, tasks, copy);
  };

  function Main(): VNode {
    const asked = oneOf(tasks, route.value.query.get("task"));
    useLayoutEffect(() => {
      if (asked && asked !== taskOf(copy.value)) copy.value = asked;
      loading ??= load();
    }, [route.value]);
    const Loaded = view.value?.Main;
    return Loaded ? <Loaded /> : <main class="shell" aria-busy="true" />;
  }

  return {
    Main,
    query: () => ({ task: taskOf(copy.value) !== tasks[0] && taskOf(copy.value) }),
    intercept: (content) => view.value?.intercept(content) ?? false,
  };
}
