import { type Camera, dropToFloor } from '../../../geometry/camera';
import { mean, median } from '../../../geometry/statistics';
import type { CameraEstimate } from '../../../geometry/uncertainty';
import type { CalibrationHints, Placement } from '../calibration';
import { type Extras, fitCamera } from '../camera-fit';
import { bestFirst } from '../fit-matches';
import { overLenses, type Solution } from '../lens-mixture';
import { hintTerms } from '../lens-prior';
import { inflated, withRivalPoses } from '../model-error';
import { AT_ORIGIN, placementOnto } from '../placement';
import { crumplingOf, edgeMisses, edgeTerms, placementExtras, placementIn, shapeExtras } from './edge-model';
import type { LoneTarget } from './measure-target';
import { cornerMatches } from './target';

interface PlacedTarget {
  readonly lone: LoneTarget;
  readonly placement: Placement;
}

/** One camera for several targets on one floor. The first target is the anchor, and lies at the origin. */
export interface JointFit extends Solution {
  readonly placed: readonly PlacedTarget[];
}

/** A target agrees with the others if joining them leaves its median edge within this many of its own deviations… */
const AGREEING_SIGMAS = 1.5;
/** …and this share of a cell, for floors and lenses that are not quite as modelled. */
const AGREEING_CELLS = 0.035;

/** The rigid move that best lays a target on the floor where `camera` sees it. */
function placementSeen(camera: Camera, { target }: LoneTarget): Placement | null {
  const matches = cornerMatches(target);
  const dropped = matches.flatMap(({ pixel }) => dropToFloor(camera, pixel) ?? []);
  return dropped.length < matches.length
    ? null
    : placementOnto(
        matches.map(({ point }) => point),
        dropped,
      );
}

function fitTogether(targets: readonly LoneTarget[], camera: Camera, hints: CalibrationHints): JointFit | null {
  const [anchor, ...others] = targets;
  const extras: Extras = Object.assign({}, ...targets.map((lone) => shapeExtras(lone, lone.fit.extras)));
  for (const other of others) {
    const placement = placementSeen(camera, other);
    if (!placement) return null;
    Object.assign(extras, placementExtras(other.name, placement));
  }
  const terms = [
    ...edgeTerms(anchor, AT_ORIGIN),
    ...others.flatMap((other) => edgeTerms(other)),
    ...hintTerms(camera, hints),
  ];
  const fit = fitCamera({ camera, extras, terms });
  if (!fit) return null;
  const placed = targets.map((lone) => ({
    lone,
    placement: lone === anchor ? AT_ORIGIN : placementIn(lone.name, fit.extras),
  }));
  return { ...fit, terms, placed };
}

function agreeing({ camera, extras, placed }: JointFit): LoneTarget[] {
  const agrees = ({ lone, placement }: PlacedTarget): boolean => {
    const allowedPx = AGREEING_SIGMAS * lone.noisePx + AGREEING_CELLS * lone.edges[0].cellPx;
    return median(edgeMisses(lone, camera, placement, extras).map(Math.abs)) <= allowedPx;
  };
  return placed.filter(agrees).map(({ lone }) => lone);
}

const allAgree = (fit: JointFit): boolean => agreeing(fit).length === fit.placed.length;

/** The fits' camera and covariance, allowing for a rival pose, another lens, and paper that is not as modelled. */
export function estimateOf(
  [best, ...rivals]: readonly JointFit[],
  hints: CalibrationHints,
): [CameraEstimate, JointFit] {
  const mixed = overLenses(best, hints);
  const [anchor, ...others] = best.placed;
  const placed = [anchor, ...others.map(({ lone }) => ({ lone, placement: placementIn(lone.name, mixed.extras) }))];
  const crumpling = mean(placed.map(({ lone, placement }) => crumplingOf(lone, mixed.camera, placement, mixed.extras)));
  return [withRivalPoses([{ ...inflated(mixed, crumpling), cost: best.cost }, ...rivals]), { ...mixed, placed }];
}

/**
 * Fits the anchor together with those of the others that agree with being of their size and on its floor.
 * Gives the best fit first, and then any rival that is tilted the other way.
 */
export function joinTargets(anchor: LoneTarget, others: readonly LoneTarget[], hints: CalibrationHints): JointFit[] {
  const fitFrom = (starts: readonly Camera[], targets: readonly LoneTarget[]): JointFit[] =>
    bestFirst(starts.map((camera) => fitTogether(targets, camera, hints)));
  const starts = [anchor.fit.camera, ...anchor.rivals];
  const everything = fitFrom(starts, [anchor, ...others]);
  const majority = everything.length > 0 ? agreeing(everything[0]) : [];
  if (majority.length > others.length) return everything;
  if (majority.includes(anchor) && majority.length > others.length / 2) {
    const trimmed = fitFrom(starts, majority);
    if (trimmed.length > 0 && allAgree(trimmed[0])) return trimmed;
  }

  // The dissenters have swayed the fit, so admit the others one at a time.
  let fits = fitFrom(starts, [anchor]);
  for (const other of fits.length > 0 ? others : []) {
    const cameras = fits.map(({ camera }) => camera);
    const wider = fitFrom(cameras, [...fits[0].placed.map(({ lone }) => lone), other]).filter(allAgree);
    if (wider.length > 0) fits = wider;
  }
  return fits;
}
