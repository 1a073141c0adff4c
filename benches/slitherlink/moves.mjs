// The positions that a human solve passes through, as puzzle records.

export const isProved = ({ kind, depth }) => kind === "deduce" && depth === 0;

/** The marks after these steps. */
export function marked(clues, steps) {
  const changes = steps.filter(isProved).flatMap((step) => step.changes);
  const places = (mark) => changes.filter(({ to }) => to === mark).map(({ at }) => at);
  return { clues, lines: places("line"), crosses: places("cross") };
}

/** The position before each move that has one of these reasons. */
export function positionsBefore(reasons, clues, steps) {
  const proved = steps.filter(isProved);
  return proved.flatMap(({ reason }, at) =>
    reasons.includes(reason) ? [marked(clues, proved.slice(0, at))] : [],
  );
}

export const WHAT_IFS = ["what-if", "both-ways", "nested-what-if"];

export const HARD_TECHNIQUES = `both-or-neither inside-outside relative-colour cut-parity
  colour-across-clue colour-across-two same-neighbours opposite-neighbours checkerboard pocket neck
  euler-count inside-cut-off inside-link outside-cut-off outside-link short-what-if`.split(/\s+/);
