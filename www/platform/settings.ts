// What the user has chosen, kept between visits.

import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { RecordKind, Records, Stored } from "./records";

const DEFAULTS = {
  language: "auto",
  theme: "auto",
  /** The speed slider's position, from 0 to 100. */
  speed: 6,
  paceByInterest: true,
  pauseAtSolutions: true,
  foldTrivial: false,
  fillCrosses: false,
  colourPaths: false,
  faintEdges: false,
  carryLines: false,
  hintLines: true,
  hintStars: false,
  pictureColours: true,
  hideClock: false,
  newWidth: 7,
  newHeight: 7,
  newTiling: "square",
  newStarsSide: 8,
  newStars: 1,
  newStarsGrade: "medium",
  newGrade: "medium",
  newSymmetric: false,
  /** Which symmetry, if there is to be one. */
  newSymmetry: "rotate",
};
type Values = typeof DEFAULTS;
export type Switch = {
  [Name in keyof Values]: Values[Name] extends boolean ? Name : never;
}[keyof Values];

export const SETTINGS_NAME = "settings";
/** A setting that is missing or unknown is no fault, so adding one needs no new version. */
export const SETTINGS: RecordKind<object> = {
  upgrades: [],
  isWhole: (record): record is Stored => typeof record === "object",
};

export type Settings = { readonly [Name in keyof Values]: ReadonlySignal<Values[Name]> } & {
  set<Name extends keyof Values>(name: Name, value: Values[Name]): void;
  /** Takes up what is stored now. */
  reload(): void;
};

export function loadSettings(records: Records): Settings {
  const entries = Object.entries(DEFAULTS).map(([name, value]) => [name, signal(value)] as const);
  const signals = Object.fromEntries(entries) as { [Name in keyof Values]: Signal<Values[Name]> };
  const settings: Settings = {
    ...signals,
    set(name, value) {
      signals[name].value = value;
      // Only this one is written, so that what another tab has chosen stays.
      const stored = records.read(SETTINGS, SETTINGS_NAME);
      if (stored !== null) records.write(SETTINGS, SETTINGS_NAME, { ...stored, [name]: value });
    },
    reload() {
      const stored = records.read(SETTINGS, SETTINGS_NAME);
      for (const [name, setting] of entries) {
        if (typeof stored?.[name] === typeof setting.peek())
          setting.value = stored?.[name] as never;
      }
    },
  };
  settings.reload();
  return settings;
}
