import { gravityOf } from '../../geometry/camera';
import { sum } from '../../geometry/statistics';
import { toRadians, type Vec3 } from '../../geometry/units';
import { distance3 } from '../../geometry/vector';
import type { Calibration, FocalPrior } from './calibration';

interface FocalSample extends FocalPrior {
  /** The floor's slant in the picture, which is what a focal length is read from. */
  readonly down: Vec3;
}

/** Plain data, to be stored for each camera and resolution. */
interface FocalMemory {
  readonly views: readonly FocalSample[];
}

export const NO_FOCAL_MEMORY: FocalMemory = { views: [] };

/** Views nearer than this repeat one another's errors, so they count as one however many frames they last. */
const NEW_VIEW_RADIANS = toRadians(5);
const MOST_VIEWS = 12;
/** What a reading's own fit cannot see: a lens that is off centre, a rolling shutter, a ripple in the page. */
const VIEW_LOG_DEVIATION = 0.02;
/** Refocusing changes the focal length by about this much, so it is never known better. */
const LEAST_LOG_DEVIATION = 0.01;
/** A reading this far from an earlier one was made through another lens or zoom. */
const OTHER_LENS_SIGMAS = 4;

const varianceOf = ({ logDeviation }: FocalPrior): number => logDeviation ** 2 + VIEW_LOG_DEVIATION ** 2;

const sameLens = (first: FocalPrior, second: FocalPrior): boolean =>
  Math.log(first.focalPx / second.focalPx) ** 2 <= OTHER_LENS_SIGMAS ** 2 * (varianceOf(first) + varianceOf(second));

/** The memory after one more frame: the same object if the frame teaches nothing, so that it need not be stored. */
export function learnFocal(
  memory: FocalMemory,
  { camera, focalReading }: Pick<Calibration, 'camera' | 'focalReading'>,
): FocalMemory {
  if (!focalReading) return memory;
  const view = { ...focalReading, down: gravityOf(camera) };
  const kept = memory.views.filter((old) => sameLens(old, view));
  const isRepeat = (old: FocalSample): boolean => distance3(old.down, view.down) < NEW_VIEW_RADIANS;
  if (kept.some((old) => isRepeat(old) && old.logDeviation <= view.logDeviation)) return memory;
  return { views: [...kept.filter((old) => !isRepeat(old)), view].slice(-MOST_VIEWS) };
}

/** The prior for the next frame, or undefined while nothing is known. */
export function rememberedFocal({ views }: FocalMemory): FocalPrior | undefined {
  if (views.length === 0) return undefined;
  const weight = sum(views.map((view) => 1 / varianceOf(view)));
  const logFocal = sum(views.map((view) => Math.log(view.focalPx) / varianceOf(view))) / weight;
  return { focalPx: Math.exp(logFocal), logDeviation: Math.sqrt(1 / weight + LEAST_LOG_DEVIATION ** 2) };
}
