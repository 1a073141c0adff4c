// What the user has chosen, kept between visits.

import { Emitter } from "../ui/emitter";
import { readRecord, writeRecord } from "./storage";

const DEFAULTS = {
  language: "auto",
  theme: "auto",
  /** The speed slider's position, from 0 to 100. */
  speed: 6,
  pauseAtSolutions: true,
  foldTrivial: false,
  fillCrosses: false,
  colourPaths: false,
  newWidth: 7,
  newHeight: 7,
  newGrade: "medium",
  newSymmetric: false,
};
type Settings = typeof DEFAULTS;

const current = { ...DEFAULTS };
export const settings: Readonly<Settings> = current;
export const settingChanged = new Emitter<keyof Settings>();

export function loadSettings(): void {
  const stored = readRecord("settings") ?? {};
  for (const [name, value] of Object.entries(DEFAULTS)) {
    if (typeof stored[name] === typeof value) Object.assign(current, { [name]: stored[name] });
  }
}

export function setSetting<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
  current[name] = value;
  // Only this one is written, so that what another tab has chosen stays.
  const stored = readRecord("settings");
  if (stored !== null) writeRecord("settings", { ...stored, [name]: value });
  settingChanged.emit(name);
}
