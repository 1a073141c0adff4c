// Which neighbour of a face an arrow key leads to, where the faces are not in rows and columns.

import { ARROWS, type Arrow, type Point, distance, least } from "./geometry";

/** An arrow leads only to a neighbour that lies at least this nearly its way. */
const LEAST_COSINE = 0.2;
/** What leaving the lane costs: enough to go straight down a honeycomb, but not to skip small faces. */
const DETOUR = 0.75;
/** Ties go clockwise, so that two arrows do not settle on one neighbour and leave another out. */
const LEAN = 0.01;

/** A face, at its middle. */
export interface Face extends Point {
  index: number;
  sides: number;
}

const ahead = (from: Point, to: Point, [down, right]: Arrow): number =>
  (to.x - from.x) * right + (to.y - from.y) * down;

const aside = (from: Point, to: Point, [down, right]: Arrow): number =>
  ahead(from, to, [right, -down]);

const cosine = (from: Point, to: Point, arrow: Arrow): number =>
  (ahead(from, to, arrow) + LEAN * aside(from, to, arrow)) / distance(from, to);

type Deal = [Arrow, Face][];

/** Every way to give these neighbours an arrow each. */
function deals([first, ...rest]: Face[], arrows = Object.values(ARROWS)): Deal[] {
  if (!first) return [[]];
  return arrows.flatMap((arrow, index) =>
    deals(rest, arrows.toSpliced(index, 1)).map((deal): Deal => [[arrow, first], ...deal]),
  );
}

/** Two neighbours of a thin face may lie much the same way, so each is given an arrow of its own. */
function ownerOf(arrow: Arrow, here: Face, neighbours: Face[]): Face | undefined {
  const miss = (deal: Deal): number =>
    deal.reduce((sum, [own, owner]) => sum - cosine(here, owner, own), 0);
  const owner = new Map(least(deals(neighbours), miss)).get(arrow);
  return owner && ahead(here, owner, arrow) > 0 ? owner : undefined;
}

/** A first press of one of `ARROWS` goes to the arrow's owner. Repeats keep to the lane through `start`. */
export function neighbourToward(
  arrow: Arrow,
  here: Face,
  neighbours: Face[],
  start: Face,
): Face | undefined {
  const owner =
    here.index === start.index && here.sides <= 4 ? ownerOf(arrow, here, neighbours) : undefined;
  const onward = neighbours.filter((other) => cosine(here, other, arrow) > LEAST_COSINE);
  const cost = (other: Point): number => {
    const astray = aside(start, other, arrow);
    return ahead(here, other, arrow) + DETOUR * Math.abs(astray) - LEAN * astray;
  };
  return owner ?? least(onward, cost);
}
