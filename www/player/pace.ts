// Pace by interest: the first step of each reason lingers, and its repeats come ever faster.

/** Just slow enough to be followed. */
const HURRIED_STEPS_PER_SECOND = 28;
const MOST_HURRY = 14;

/** Steps a second, at the chosen `speed`, for a step whose reason has been met `times` before. */
export function paceOf(speed: number, times: number): number {
  if (speed >= HURRIED_STEPS_PER_SECOND) return speed;
  const hurry = Math.min(MOST_HURRY, times === 0 ? 0.5 : 1 + times / 2);
  return Math.min(HURRIED_STEPS_PER_SECOND, speed * hurry);
}
