import { type Camera, gravityOf, type PictureSize, project } from '../../geometry/camera';
import { type ImagePoint, type TablePoint, toRadians, type Vec3 } from '../../geometry/units';
import { dot, normalise, scale, subtract } from '../../geometry/vector';
import type { Term } from './camera-fit';

/** A phone's accelerometer, held by hand, against a floor that is not quite level. */
const GRAVITY_DEVIATION_RADIANS = toRadians(0.6);
/** Student's degrees of freedom: normal out to about two deviations, and ever more forgiving beyond. */
const TAIL_FREEDOM = 4;
/** A careful tap under a magnifier, as a share of the picture's long side: 1.5 px at 1080p. */
const TAP_DEVIATION_SHARE = 1.5 / 1920;
const LEAST_TAP_DEVIATION_PX = 1;

export const tapDeviationPx = ({ width, height }: PictureSize): number =>
  Math.max(LEAST_TAP_DEVIATION_PX, TAP_DEVIATION_SHARE * Math.max(width, height));

/** Gives a residual heavy tails, so that strong evidence can overrule it. */
export const robustResidual = (sigmas: number): number =>
  Math.sign(sigmas) * Math.sqrt(TAIL_FREEDOM * Math.log1p((sigmas * sigmas) / TAIL_FREEDOM));

/** The slope of `robustResidual`. */
export const robustSlope = (sigmas: number): number =>
  sigmas * sigmas === 0 ? 1 : sigmas / (1 + (sigmas * sigmas) / TAIL_FREEDOM) / robustResidual(sigmas);

/** The sensor's reading as a unit vector, with the sign that agrees with `camera`. */
export const signedGravity = (gravity: Vec3, camera: Camera): Vec3 =>
  scale(normalise(gravity), dot(gravity, gravityOf(camera)) < 0 ? -1 : 1);

/** `down` is a unit vector with the right sign. */
const gravityTerm = (down: Vec3): Term => ({
  residuals(camera) {
    const { x, y, z } = scale(subtract(gravityOf(camera), down), 1 / GRAVITY_DEVIATION_RADIANS);
    return [x, y, z];
  },
});

/** A normal prior on one extra unknown. */
export const priorTerm = (name: string, expected: number, deviation: number): Term => ({
  uses: [name],
  residuals: (_, [value]) => [(value - expected) / deviation],
});

/** A known point, seen at `pixel`. */
export const pointTerm = (point: TablePoint, pixel: ImagePoint, deviationPx: number): Term => ({
  residuals(camera) {
    const seen = project(camera, point) ?? { x: Number.NaN, y: Number.NaN };
    return [(seen.x - pixel.x) / deviationPx, (seen.y - pixel.y) / deviationPx];
  },
});

/** The sensor's reading as evidence, for a fit that starts at `start`. A jolted sensor or a sloping floor gives way. */
export function gravityTerms(start: Camera, gravity?: Vec3): Term[] {
  if (!gravity) return [];
  const level = gravityTerm(signedGravity(gravity, start));
  return [{ residuals: (camera) => level.residuals(camera, []).map(robustResidual) }];
}
