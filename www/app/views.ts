// The views, each fetched when it is first opened.

import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { startEngine } from "../engine/load";
import { needWords } from "../i18n";
import { fetched } from "../platform/notices";
import { LEARN_ROUTES, type Route, oneOf } from "../platform/route";
import type { View } from "../shell/view";

interface Module {
  createView(): View | Promise<View>;
}

/** The engine is fetched beside a view's script, not after it. */
const LOADERS = {
  slitherlink: () => Promise.all([import("../genres/slitherlink/view"), startEngine()]),
  queens: () => Promise.all([import("../genres/queens/view"), startEngine()]),
  techniques: () => Promise.all([import("../learn/view"), startEngine()]),
};
export type ViewName = keyof typeof LOADERS;
export const VIEW_NAMES = Object.keys(LOADERS) as ViewName[];

export function viewAt({ view }: Route): ViewName {
  return oneOf(VIEW_NAMES, view) ?? (oneOf(LEARN_ROUTES, view) ? "techniques" : "slitherlink");
}

export const loadedViews = signal<Partial<Record<ViewName, View>>>({});
const loading = new Map<ViewName, Promise<View>>();

export function loadView(name: ViewName): Promise<View> {
  const load = async (): Promise<View> => {
    const [module] = await fetched("failed.view", LOADERS[name] as () => Promise<[Module, void]>);
    const view = await module.createView();
    loadedViews.value = { ...loadedViews.value, [name]: view };
    return view;
  };
  const view = loading.get(name) ?? load();
  loading.set(name, view);
  return view;
}

/** What stands in for the masthead in a lesson, a presentation or a frame. */
export const stageBar = signal<FunctionComponent<{ view: View }> | undefined>();

export async function loadStageBar(): Promise<void> {
  const [{ StageBar }] = await fetched("failed.part", () =>
    Promise.all([import("../classroom/stage-bar"), needWords("classroom", "lessons")]),
  );
  stageBar.value = StageBar;
}
