import type { Sample } from '../../../../geometry/least-squares';
import { sum } from '../../../../geometry/statistics';
import { type Colour, colourBetween, colourGap } from '../../../image/colour';
import type { Picture } from '../../../image/picture';
import { fitRobustly, polynomialAt } from './regression';
import { middleWidthPx, pointOnAxis, type Strip, spread } from './strip';

const STATIONS = 20;
const SAMPLES_PER_STATION = 10;
/** An edge is sought at this many steps to either side of where it is thought to be. */
const SEARCH_STEPS = 6;
/** A difference in colour, in levels of 255, that noise does not reach once samples are averaged. */
const LEAST_STEP = 4;
/** The second pass looks half as far, from a better start. */
const SEARCH_REACHES = [1, 0.5];
/** A rough edge is this near to the true one, and the search must not reach the tape's other edge. */
const MOST_REACH = { grains: 2, widths: 0.3 } as const;
/** Finer steps than this see only the interpolation. */
const LEAST_STEP_PX = 0.4;

function meanColour(
  picture: Picture,
  strip: Strip,
  edge: readonly number[],
  place: number,
  shiftPx: number,
): Colour | null {
  const total: [number, number, number] = [0, 0, 0];
  for (let sample = 0; sample < SAMPLES_PER_STATION; sample++) {
    const own = place + ((2 * sample + 1) / SAMPLES_PER_STATION - 1) / STATIONS;
    const { x, y } = pointOnAxis(strip, own, polynomialAt(edge, own) + shiftPx);
    const colour = colourBetween(picture, x, y);
    if (!colour) return null;
    for (let channel = 0; channel < 3; channel++) total[channel] += colour[channel] / SAMPLES_PER_STATION;
  }
  return total;
}

/** How far from `edge` the colour changes fastest, around one place on the axis. */
function edgeShiftAt(
  picture: Picture,
  strip: Strip,
  edge: readonly number[],
  place: number,
  stepPx: number,
): number | null {
  const profile: Colour[] = [];
  for (let step = -SEARCH_STEPS - 1; step <= SEARCH_STEPS + 1; step++) {
    const colour = meanColour(picture, strip, edge, place, step * stepPx);
    if (!colour) return null;
    profile.push(colour);
  }
  const changes = profile.slice(2).map((colour, index) => colourGap(colour, profile[index]));
  const most = Math.max(...changes);
  if (most < LEAST_STEP) return null;
  // The centroid of the peak's upper half is steadier than its tip.
  const weights = changes.map((change) => Math.max(0, change - most / 2));
  return (stepPx * sum(weights.map((weight, index) => weight * (index - SEARCH_STEPS)))) / sum(weights);
}

/** Both edges wander together, by a quartic. Only the width's own few terms set them apart. */
const basisOf = (place: number, side: number): number[] => [
  ...[0, 1, 2, 3, 4].map((power) => place ** power),
  ...[0, 1, 2].map((power) => (side - 0.5) * place ** power),
];
/** In stations' worth of weight. The width holds still where one edge cannot be seen, and is slow to bulge. */
const RIDGE = [0, 0, 0, 0.002, 0.002, 0.001, 0.001, 0.1];

function moveEdges(picture: Picture, strip: Strip, stepPx: number): Strip {
  const samples = strip.edges.flatMap((edge, side) => {
    const found = spread(STATIONS).flatMap((place): Sample[] => {
      const shiftPx = edgeShiftAt(picture, strip, edge, place, stepPx);
      return shiftPx === null ? [] : [{ basis: basisOf(place, side), value: shiftPx, weight: 1 }];
    });
    return found.length < STATIONS / 2 ? [] : found;
  });
  if (samples.length === 0) return strip;
  const changes = fitRobustly(samples, RIDGE);
  const [wander, width] = [changes.slice(0, 5), changes.slice(5)];
  const moved = (side: number): number[] =>
    wander.map((change, power) => (strip.edges[side][power] ?? 0) + change + (side - 0.5) * (width[power] ?? 0));
  return { ...strip, edges: [moved(0), moved(1)] };
}

/** The strip with its edges placed to a fraction of a pixel, and bowed as the lens or the tape bows them. */
export function sharpenEdges(picture: Picture, rough: Strip): Strip {
  const reachPx = Math.min(MOST_REACH.widths * middleWidthPx(rough), MOST_REACH.grains * rough.grainPx);
  const stepsPx = SEARCH_REACHES.map((share) => Math.max(LEAST_STEP_PX, (share * reachPx) / SEARCH_STEPS));
  return stepsPx.reduce((strip, stepPx) => moveEdges(picture, strip, stepPx), rough);
}
