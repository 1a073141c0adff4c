// A day is `YYYY-MM-DD`. Reckoning with it in UTC keeps summer time out of the sums.

const DAY_MS = 86_400_000;

const dayAt = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** The date by the user's own calendar. */
export function today(now = new Date()): string {
  return dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export function isDay(text: string): boolean {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
  // The parser takes 30 February for a day in March.
  return !Number.isNaN(time) && dayAt(time) === text;
}

/** Monday is 0. */
export const weekday = (day: string): number => (new Date(day).getUTCDay() + 6) % 7;

export const dayAfter = (day: string, days: number): string =>
  dayAt(Date.parse(day) + days * DAY_MS);

export function weekOf(day: string): string[] {
  return Array.from({ length: 7 }, (_, index) => dayAfter(day, index - weekday(day)));
}

export function monthOf(day: string): string[] {
  const month = day.slice(0, -2);
  const days = Array.from({ length: 31 }, (_, index) => dayAfter(`${month}01`, index));
  return days.filter((each) => each.startsWith(month));
}
