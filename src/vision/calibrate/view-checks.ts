import { type Camera, dropToFloor, project } from '../../geometry/camera';
import { type CameraEstimate, deviationOf } from '../../geometry/uncertainty';
import { type FloorPoint, floorPoint, raise, toDegrees } from '../../geometry/units';
import { distance2, distance3 } from '../../geometry/vector';
import { type Refusal, refuse } from './calibration';

/** Flatter than this, a millimetre of carpet moves a point by half a centimetre, and toys hide their own feet. */
const LEAST_ELEVATION_DEGREES = 12;
/** A phone cannot focus nearer than this, and nobody holds one higher than that. */
const LEAST_DISTANCE_CM = 8;
const MOST_HEIGHT_CM = 400;
/** Outside these, a size is more often mistyped than true. */
const USUAL_DISTANCE_CM = 15;
const USUAL_HEIGHT_CM = 230;
/** A standard deviation, as a share: with more doubt than this beside the reference, no band can be called. */
const MOST_DOUBT = 0.08;
/** The length that is tried there: the closest band's. */
const TRIAL_CM = 10;

const distanceTo = (camera: Camera, spot: FloorPoint): number => distance3(camera.position, raise(spot, 0));

/** Refuses a camera that only a size in the wrong unit explains. */
export function checkSize(camera: Camera, spot: FloorPoint, what: string): Refusal | null {
  if (distanceTo(camera, spot) >= LEAST_DISTANCE_CM && camera.position.z <= MOST_HEIGHT_CM) return null;
  const height = Number(camera.position.z.toPrecision(2));
  return refuse(
    'implausible-size',
    `With ${what} at that size the camera would be ${height} cm above the floor: check the size and its unit.`,
  );
}

export function sizeWarnings(camera: Camera, spot: FloorPoint, what: string): string[] {
  if (distanceTo(camera, spot) >= USUAL_DISTANCE_CM && camera.position.z <= USUAL_HEIGHT_CM) return [];
  const height = Math.round(camera.position.z);
  return [`The camera seems to be ${height} cm above the floor: if it is not, check the size of ${what}.`];
}

export function checkAngle(camera: Camera, spot: FloorPoint, what: string): Refusal | null {
  const elevation = toDegrees(Math.asin(camera.position.z / distanceTo(camera, spot)));
  if (elevation >= LEAST_ELEVATION_DEGREES) return null;
  return refuse('too-oblique', `The view of ${what} is too flat to trust: hold the camera higher.`);
}

function doubtAlong(estimate: CameraEstimate, spot: FloorPoint, x: number, y: number): number {
  const [from, to] = [-TRIAL_CM / 2, TRIAL_CM / 2].map((reach) =>
    project(estimate.camera, raise(floorPoint(spot.x + reach * x, spot.y + reach * y), 0)),
  );
  // So near that the trial length runs out of the lens's view.
  if (!from || !to) return 0;
  const measure = (camera: Camera): number | null => {
    const [start, end] = [dropToFloor(camera, from), dropToFloor(camera, to)];
    return start && end && distance2(start, end);
  };
  return deviationOf(estimate, measure) / TRIAL_CM;
}

/** Refuses a view that is too flat, or too far to measure even beside the reference at `spot`. */
export function checkView(estimate: CameraEstimate, spot: FloorPoint, what: string): Refusal | null {
  const flat = checkAngle(estimate.camera, spot, what);
  if (flat) return flat;
  if (Math.max(doubtAlong(estimate, spot, 1, 0), doubtAlong(estimate, spot, 0, 1)) <= MOST_DOUBT) return null;
  return tooFar(what);
}

export const tooFar = (what: string): Refusal =>
  refuse('too-far', `The picture shows ${what} too small to measure from: move closer to it.`);

export const MIRRORED = refuse(
  'mirrored',
  'The picture is a mirror image: use the back camera, or flip the picture back.',
);
