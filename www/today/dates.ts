// Days in the reader's language.

import { language } from "../i18n";

export const formatDay = (day: string, parts: Intl.DateTimeFormatOptions): string =>
  new Date(day).toLocaleDateString(language.value, { ...parts, timeZone: "UTC" });

/** It names the year only if that is not the present one. */
export function dateInWords(day: string, now: string): string {
  const year = day.slice(0, 4) === now.slice(0, 4) ? undefined : "numeric";
  return formatDay(day, { weekday: "long", month: "long", day: "numeric", year });
}
