import { type Camera, directionOf, dropToFloor, gravityOf, type PictureSize } from '../../../../geometry/camera';
import { type ImagePoint, tablePoint, type Vec3 } from '../../../../geometry/units';
import { add, cross, distance2, dot, normalise, scale, transpose, vec3 } from '../../../../geometry/vector';
import type { CalibrationHints, FocalPrior } from '../../calibration';
import type { Term } from '../../camera-fit';
import { hintTerms, lensFor, lensPriorFor } from '../../lens-prior';

/** With no sensor: people photograph a floor from above or from a slant, with the picture about upright. */
const USUAL_DOWN = normalise(vec3(0, 0.5, 0.87));
const SIDEWAYS_DEVIATION = 0.25;
const SLANT_DEVIATION = 0.45;

/**
 * A camera that sees `from` at the origin and `to` on the x axis, `lengthCm` away, level by the sensor or else by
 * habit. Null if either pixel is above its horizon.
 */
export function cameraOver(
  size: PictureSize,
  [from, to]: readonly ImagePoint[],
  lengthCm: number,
  hints: CalibrationHints,
): Camera | null {
  const lens = lensFor(size, lensPriorFor(size, hints));
  const rays = [from, to].map((pixel) => directionOf(lens, pixel));
  const reading = normalise(hints.gravity ?? USUAL_DOWN);
  // The tape is below the camera, which settles the sensor's sign.
  const down = scale(reading, Math.sign(dot(reading, add(rays[0], rays[1]))));
  if (!rays.every((ray) => dot(ray, down) > 0)) return null;
  const [start, end] = rays.map((ray) => scale(ray, 1 / dot(ray, down)));
  const xAxis: Vec3 = normalise(add(end, scale(start, -1)));
  const zAxis = scale(down, -1);
  const rotation = transpose([xAxis, cross(zAxis, xAxis), zAxis]);
  const atUnitHeight = { ...lens, rotation, position: tablePoint(0, 0, 1) };
  const [near, far] = [from, to].map((pixel) => dropToFloor(atUnitHeight, pixel));
  if (!near || !far) return null;
  const heightCm = lengthCm / distance2(near, far);
  return { ...atUnitHeight, position: tablePoint(-near.x * heightCm, -near.y * heightCm, heightCm) };
}

/** A tape leaves the floor free to turn about it. With no sensor, this loose prior is all that may hold it. */
const HABIT: Term = {
  residuals(camera) {
    const down = gravityOf(camera);
    const slant = Math.atan2(down.y, down.z) - Math.atan2(USUAL_DOWN.y, USUAL_DOWN.z);
    return [down.x / SIDEWAYS_DEVIATION, slant / SLANT_DEVIATION];
  },
};

/** With no sensor a tape cannot tell the focal length, so nothing in the picture may overrule what is known of it. */
const firmFocalTerm = ({ focalPx, logDeviation }: FocalPrior): Term => ({
  isLensPrior: true,
  residuals(camera) {
    const sigmas = Math.log(camera.focalPx / focalPx) / logDeviation;
    return [sigmas ** 2 / 2];
  },
});

/** What is known of the lens and of which way is down. */
export const levelTerms = (start: Camera, hints: CalibrationHints): Term[] => [
  ...hintTerms(start, hints),
  ...(hints.gravity ? [] : [HABIT, firmFocalTerm(lensPriorFor(start, hints))]),
];
