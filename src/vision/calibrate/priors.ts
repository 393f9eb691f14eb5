import { type Camera, gravityOf, type Lens, type PictureSize, project } from '../../geometry/camera';
import { type ImagePoint, type TablePoint, toRadians, type Vec3 } from '../../geometry/units';
import { dot, normalise, scale, subtract } from '../../geometry/vector';
import type { CalibrationHints, FocalPrior } from './calibration';
import type { Term } from './camera-fit';

/** A phone's main camera, over the picture's long side. */
const USUAL_FOCAL_SHARE = 0.75;
const USUAL_FOCAL_LOG_DEVIATION = 0.1;
/** What is left of distortion after a phone's own correction. */
const K1_DEVIATION = 0.02;
/** A crease passes for distortion, which then spoils the whole picture, so this prior gives way this much later. */
const K1_FIRM_SIGMAS = 4;
/** A phone's accelerometer, held by hand, against a floor that is not quite level. */
const GRAVITY_DEVIATION_RADIANS = toRadians(0.6);
/** Student's degrees of freedom: normal out to about two deviations, and ever more forgiving beyond. */
const TAIL_FREEDOM = 4;
/** A careful tap under a magnifier, as a share of the picture's long side: 1.5 px at 1080p. */
const TAP_DEVIATION_SHARE = 1.5 / 1920;
const LEAST_TAP_DEVIATION_PX = 1;

export const tapDeviationPx = ({ width, height }: PictureSize): number =>
  Math.max(LEAST_TAP_DEVIATION_PX, TAP_DEVIATION_SHARE * Math.max(width, height));

export const usualFocal = ({ width, height }: PictureSize): FocalPrior => ({
  focalPx: USUAL_FOCAL_SHARE * Math.max(width, height),
  logDeviation: USUAL_FOCAL_LOG_DEVIATION,
});

/** Over the picture's long side: from a fisheye to a long telephoto. A length in millimetres falls below. */
const FOCAL_SHARES = { least: 0.2, most: 30 } as const;

export function suitsSomeLens({ width, height }: PictureSize, focalPx: number): boolean {
  const share = focalPx / Math.max(width, height);
  return share >= FOCAL_SHARES.least && share <= FOCAL_SHARES.most;
}

export const lensFor = ({ width, height }: PictureSize, { focalPx }: FocalPrior): Lens => ({
  width,
  height,
  focalPx,
  k1: 0,
});

/** Gives a residual heavy tails, so that strong evidence can overrule it. */
export const robustResidual = (sigmas: number): number =>
  Math.sign(sigmas) * Math.sqrt(TAIL_FREEDOM * Math.log1p((sigmas * sigmas) / TAIL_FREEDOM));

/** The slope of `forgiving`. */
export const forgivingSlope = (sigmas: number): number =>
  sigmas * sigmas === 0 ? 1 : sigmas / (1 + (sigmas * sigmas) / TAIL_FREEDOM) / robustResidual(sigmas);

/** The priors on focal length and distortion. They give way to a zoomed or cropped picture, or a webcam's lens. */
export const lensTerm = (focal: FocalPrior): Term => ({
  residuals: (camera) => [
    robustResidual(Math.log(camera.focalPx / focal.focalPx) / focal.logDeviation),
    K1_FIRM_SIGMAS * robustResidual(camera.k1 / K1_DEVIATION / K1_FIRM_SIGMAS),
  ],
});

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

export const focalFor = (size: PictureSize, hints: CalibrationHints): FocalPrior => hints.focal ?? usualFocal(size);

/** The hints as evidence, for a fit that starts at `start`. A jolted sensor or a sloping floor gives way. */
export function hintTerms(start: Camera, hints: CalibrationHints): Term[] {
  const lens = lensTerm(focalFor(start, hints));
  if (!hints.gravity) return [lens];
  const level = gravityTerm(signedGravity(hints.gravity, start));
  return [lens, { residuals: (camera) => level.residuals(camera, []).map(robustResidual) }];
}
