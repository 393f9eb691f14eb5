import exifr from 'exifr';
import type { PictureSize } from '../../geometry/camera';
import type { FocalPrior } from './calibration';
import { suitsSomeLens } from './priors';

const FILM_DIAGONAL_MM = Math.hypot(36, 24);
/** EXIF rounds to a whole millimetre, and focusing on a near floor lengthens the lens by a percent or two. */
const WHOLE_FRAME_LOG_DEVIATION = 0.04;
/** A wide or square frame is cut from the sensor, and makers disagree on which diagonal they then quote. */
const CUT_FRAME_LOG_DEVIATION = 0.1;
/** Shapes within 1% are the same but for rounding. */
const SHAPE_TOLERANCE = 0.01;
const SENSOR_SHAPES = [4 / 3, 3 / 2];

const shapeOf = (width: number, height: number): number => Math.max(width / height, height / width);
const sameShape = (first: number, second: number): boolean => Math.abs(first / second - 1) < SHAPE_TOLERANCE;

/** The focal length that a file records, unless it is missing, absurd, or stale because the picture was cropped or zoomed. */
export async function focalFromExif(
  bytes: Uint8Array,
  { width, height }: PictureSize,
): Promise<FocalPrior | undefined> {
  const tags: Record<string, number | undefined> | undefined = await exifr
    .parse(bytes, ['FocalLengthIn35mmFormat', 'ExifImageWidth', 'ExifImageHeight', 'DigitalZoomRatio'])
    .catch(() => undefined);
  const filmFocalMm = tags?.FocalLengthIn35mmFormat;
  if (typeof filmFocalMm !== 'number' || !(filmFocalMm > 0) || (tags?.DigitalZoomRatio ?? 1) > 1) return undefined;
  const shape = shapeOf(width, height);
  const takenWidth = tags?.ExifImageWidth || width;
  const takenHeight = tags?.ExifImageHeight || height;
  if (!sameShape(shape, shapeOf(takenWidth, takenHeight))) return undefined;
  const untouched =
    takenWidth * takenHeight === width * height && SENSOR_SHAPES.some((known) => sameShape(shape, known));
  const focalPx = (filmFocalMm * Math.hypot(width, height)) / FILM_DIAGONAL_MM;
  if (!suitsSomeLens({ width, height }, focalPx)) return undefined;
  return { focalPx, logDeviation: untouched ? WHOLE_FRAME_LOG_DEVIATION : CUT_FRAME_LOG_DEVIATION };
}
