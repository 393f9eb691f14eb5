import type { PictureSize } from '../../geometry/camera';
import { edgesOf } from '../../geometry/polygon';
import { floorPoint, type ImagePoint } from '../../geometry/units';
import { distance2 } from '../../geometry/vector';
import { type Calibration, type CalibrationHints, type ReferenceRequest, type Refusal, refuse } from './calibration';
import { fitMatches } from './fit-matches';
import { overLenses, type Solution } from './lens-mixture';
import { hintTerms, lensFor, lensPriorFor } from './lens-prior';
import { withPaperError, withRivalPoses } from './model-error';
import { tapDeviationPx } from './priors';
import { cornersAround } from './sheet-layout';
import { checkSize, checkView, sizeWarnings, tooFar } from './view-checks';

type RectangleRequest = Extract<ReferenceRequest, { kind: 'rectangle' }>;

const WHAT = 'the rectangle';
const CENTRE = floorPoint(0, 0);
/** Corners nearer than this many taps' deviations say nothing of the shape. */
const LEAST_SIDE_SIGMAS = 8;
/** The sine of a corner's angle below which three corners are in one line. */
const LEAST_CORNER_SINE = 0.02;
/** Sloppy taps and an unusual lens together stay under this cost. */
const MOST_COST = 20;
/** If width and height fit this much better the other way round, they were given the wrong way round. */
const SWAPPED_GAIN = 6;

/** The sine of the turn at each corner: positive when the corners run clockwise on the screen. */
const turnsOf = (corners: readonly ImagePoint[]): number[] =>
  edgesOf(corners).map(([from, at], index) => {
    const to = corners[(index + 2) % corners.length];
    const turn = (at.x - from.x) * (to.y - at.y) - (at.y - from.y) * (to.x - at.x);
    return turn / (distance2(from, at) * distance2(at, to));
  });

function checkRequest(
  { width, height }: PictureSize,
  { corners, widthCm, heightCm }: RectangleRequest,
): Refusal | null {
  if (corners.length !== 4)
    return refuse('bad-argument', `A rectangle has four corners, not ${corners.length}: tap each once.`);
  if (![widthCm, heightCm].every((sideCm) => sideCm > 0 && Number.isFinite(sideCm))) {
    return refuse('bad-argument', "The rectangle's width and height must be more than zero: measure its sides.");
  }
  if (!corners.every(({ x, y }) => x >= -1 && y >= -1 && x <= width && y <= height)) {
    return refuse('bad-argument', 'A corner lies outside the picture: get the whole rectangle in view, and tap again.');
  }
  const turns = turnsOf(corners);
  if (turns.every((turn) => turn > LEAST_CORNER_SINE) || turns.every((turn) => turn < -LEAST_CORNER_SINE)) return null;
  return refuse('bad-argument', 'Those corners do not go round a rectangle: tap all four in order, going round it.');
}

/** A camera from four tapped corners, with the origin at their centre and x from the first to the second. */
export function fromRectangle(
  size: PictureSize,
  request: RectangleRequest,
  hints: CalibrationHints,
): Calibration | Refusal {
  const wrong = checkRequest(size, request);
  if (wrong) return wrong;
  const { corners, widthCm, heightCm } = request;
  const tapPx = tapDeviationPx(size);
  if (edgesOf(corners).some(([from, to]) => distance2(from, to) < LEAST_SIDE_SIGMAS * tapPx)) return tooFar(WHAT);

  const winding = Math.sign(turnsOf(corners)[0]);
  const fitAs = (firstSideCm: number, secondSideCm: number): Solution[] => {
    const points = cornersAround(CENTRE, firstSideCm, winding * secondSideCm);
    const matches = corners.map((pixel, index) => ({ point: points[index], pixel }));
    return fitMatches(lensFor(size, lensPriorFor(size, hints)), matches, tapPx, (start) => hintTerms(start, hints));
  };
  const fits = fitAs(widthCm, heightCm);
  const [cost, swappedCost] = [fits, fitAs(heightCm, widthCm)].map(([best]) => best?.cost ?? Number.POSITIVE_INFINITY);
  if (swappedCost < Math.min(MOST_COST, cost - SWAPPED_GAIN)) {
    return refuse(
      'implausible-size',
      `The first two corners look like the ${heightCm} cm side, not the ${widthCm} cm one: start from the next corner.`,
    );
  }
  if (cost > MOST_COST) {
    return refuse(
      'implausible-size',
      `Those corners do not look like a flat ${widthCm} by ${heightCm} cm rectangle: check the size, and tap them again.`,
    );
  }
  const [best, ...rivals] = fits;
  const estimate = withPaperError(withRivalPoses([{ ...overLenses(best, hints), cost }, ...rivals]));
  const warnings = sizeWarnings(estimate.camera, CENTRE, WHAT);
  return (
    checkSize(estimate.camera, CENTRE, WHAT) ??
    checkView(estimate, CENTRE, WHAT) ?? { ...estimate, kind: 'rectangle', regions: [corners], ticks: [], warnings }
  );
}
