import { type Camera, gravityOf } from '../../../geometry/camera';
import { median } from '../../../geometry/statistics';
import { distance3 } from '../../../geometry/vector';
import type { GreyPicture } from '../../image/picture';
import { type CameraFit, fitCamera } from '../camera-fit';
import { fitMatches } from '../fit-matches';
import { type LensPrior, lensFor, lensTerm } from '../lens-prior';
import { AT_ORIGIN } from '../placement';
import { areaSeen } from './detect';
import { edgeMisses, edgeTerms, type MeasuredTarget, predictor, shapeExtras } from './edge-model';
import { findEdges, sidesOf } from './edges';
import { cornerMatches, type PrintedMarker, sightedMarkers, type Target } from './target';

/** A target's edges, and the camera that they give by themselves with the target at the origin. */
export interface LoneTarget extends MeasuredTarget {
  readonly fit: CameraFit;
  /** A camera tilted the other way, if the corners allow it nearly as well. */
  readonly rivals: readonly Camera[];
}

/** The detector's corners are whole pixels, of a picture that may have been shrunk. */
const CORNER_DEVIATION_PX = 0.7;
const CORNER_DEVIATION_SIDES = 0.01;
/** The noise that a first fit assumes, before it has been measured. */
const FIRST_NOISE_CELLS = 0.04;
/** No picture places an edge better than this, whatever the residuals say. */
const LEAST_NOISE_PX = 0.03;
const LEAST_NOISE_CELLS = 0.002;
/** Edges that scatter more than this are not those of the print that we expect. */
const MOST_NOISE_PX = 0.3;
const MOST_NOISE_CELLS = 0.04;
const MEDIAN_TO_DEVIATION = 1.4826;
/** Beyond this many deviations an edge belongs to a toy, a shadow or a crease. */
const OUTLIER_SIGMAS = 5;
/** Fewer cannot fix a pose and the blur, and leave some over to check them. */
const LEAST_EDGES = 14;
/** The share of its code's edges that must be in place for a sighting to be a real marker. */
const LEAST_CODE_SHARE = 0.5;
/** A pose that costs this much more than the best is hundreds of times less likely. */
const RIVAL_COST = 12;
/** Two fits nearer than this have found the same pose. */
const SAME_TILT_RADIANS = 0.05;

const cellPxOf = ({ edges }: MeasuredTarget): number => median(edges.map(({ cellPx }) => cellPx));

function refit(lone: LoneTarget, prior: LensPrior): LoneTarget | null {
  if (lone.edges.length < LEAST_EDGES) return null;
  const terms = [...edgeTerms(lone, AT_ORIGIN), lensTerm(prior)];
  const fit = fitCamera({ camera: lone.fit.camera, extras: shapeExtras(lone, lone.fit.extras), terms });
  return fit && { ...lone, fit };
}

function remeasure(
  picture: GreyPicture,
  lone: LoneTarget,
  markers: readonly PrintedMarker[],
  prior: LensPrior,
): LoneTarget | null {
  const predict = predictor(lone, lone.fit.camera, AT_ORIGIN, lone.fit.extras);
  const found = { ...lone, edges: markers.flatMap((marker) => findEdges(picture, marker, predict)) };
  return refit({ ...found, noisePx: lone.noisePx || FIRST_NOISE_CELLS * cellPxOf(found) }, prior);
}

function withMeasuredNoise(lone: LoneTarget): LoneTarget {
  const misses = edgeMisses(lone, lone.fit.camera, AT_ORIGIN, lone.fit.extras).map(Math.abs);
  const least = Math.max(LEAST_NOISE_PX, LEAST_NOISE_CELLS * cellPxOf(lone));
  return { ...lone, noisePx: Math.max(least, MEDIAN_TO_DEVIATION * median(misses)) };
}

function withoutOutliers(lone: LoneTarget): LoneTarget {
  const misses = edgeMisses(lone, lone.fit.camera, AT_ORIGIN, lone.fit.extras);
  return { ...lone, edges: lone.edges.filter((_, index) => Math.abs(misses[index]) < OUTLIER_SIGMAS * lone.noisePx) };
}

function isGenuine(lone: LoneTarget): boolean {
  const showsItsCode = (marker: PrintedMarker): boolean =>
    lone.edges.filter(({ markerId, outer }) => markerId === marker.id && !outer).length >=
    LEAST_CODE_SHARE * sidesOf(marker).filter(({ outer }) => !outer).length;
  return (
    lone.edges.length >= LEAST_EDGES &&
    lone.noisePx <= MOST_NOISE_PX + MOST_NOISE_CELLS * cellPxOf(lone) &&
    sightedMarkers(lone.target).some(showsItsCode)
  );
}

/** The cameras from the detector's corners alone, best first. */
export function roughFits(picture: GreyPicture, target: Target, prior: LensPrior): CameraFit[] {
  const sidePx = Math.sqrt(areaSeen(target.sightings) / target.sightings.length);
  const deviationPx = CORNER_DEVIATION_PX + CORNER_DEVIATION_SIDES * sidePx;
  return fitMatches(lensFor(picture, prior), cornerMatches(target), deviationPx, () => [lensTerm(prior)]);
}

const isRival = (best: CameraFit, other: CameraFit): boolean =>
  other.cost < best.cost + RIVAL_COST && distance3(gravityOf(best.camera), gravityOf(other.camera)) > SAME_TILT_RADIANS;

/**
 * Finds the target's edges to a fraction of a pixel: first on the sighted markers, then on all that shows of the
 * others. Null if they are not where a real print would have them.
 */
export function measureTarget(picture: GreyPicture, target: Target, name: string, prior: LensPrior): LoneTarget | null {
  const [fit, ...others] = roughFits(picture, target, prior);
  if (!fit) return null;
  const rivals = others.filter((other) => isRival(fit, other)).map(({ camera }) => camera);
  const rough = remeasure(picture, { name, target, edges: [], noisePx: 0, fit, rivals }, sightedMarkers(target), prior);
  const fine = rough && remeasure(picture, withMeasuredNoise(rough), target.markers, prior);
  const clean = fine && withoutOutliers(withMeasuredNoise(fine));
  return clean && isGenuine(clean) ? clean : null;
}
