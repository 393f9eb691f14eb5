import ExifReader, { type ExpandedTags } from 'exifreader';
import type { PictureSize } from '../../geometry/camera';
import type { FocalPrior } from './calibration';
import { isSameShape, shapeOf } from './lens-mixture';
import { suitsSomeLens } from './lens-prior';

const FILM_DIAGONAL_MM = Math.hypot(36, 24);
/** EXIF rounds to a whole millimetre, and focusing on a near floor lengthens the lens by a percent or two. */
const WHOLE_FRAME_LOG_DEVIATION = 0.04;
/** A wide or square frame is cut from the sensor, and makers disagree on which diagonal they then quote. */
const CUT_FRAME_LOG_DEVIATION = 0.1;
const SENSOR_SHAPES = [4 / 3, 3 / 2];

function exifOf(bytes: Uint8Array): ExpandedTags['exif'] {
  try {
    return ExifReader.load(bytes.buffer.slice(bytes.byteOffset, bytes.byteOffset + bytes.length), {
      expanded: true,
      includeTags: { exif: true },
    }).exif;
  } catch {
    // Damaged EXIF is no evidence, and the pixels may be sound: the focal length then has its widest prior.
    return undefined;
  }
}

/** The focal length that a file records, unless it is missing, absurd, or of a picture of another shape. */
export function focalFromExif(bytes: Uint8Array, size: PictureSize): FocalPrior | undefined {
  const tags = exifOf(bytes);
  const filmFocalMm = Number(tags?.FocalLengthIn35mmFilm?.value);
  const taken = {
    width: tags?.PixelXDimension?.value || size.width,
    height: tags?.PixelYDimension?.value || size.height,
  };
  if (!(filmFocalMm > 0) || !isSameShape(shapeOf(size), shapeOf(taken))) return undefined;
  const isUntouched =
    taken.width * taken.height === size.width * size.height &&
    SENSOR_SHAPES.some((known) => isSameShape(shapeOf(size), known));
  // An iPhone's figure includes its digital zoom. Other makers' may or may not, so the prior spans both.
  const [zoomed = 1, by = 1] = tags?.Make?.description === 'Apple' ? [] : (tags?.DigitalZoomRatio?.value ?? []);
  const halfLogZoom = zoomed > by && by > 0 ? Math.log(zoomed / by) / 2 : 0;
  const focalPx = (Math.exp(halfLogZoom) * filmFocalMm * Math.hypot(size.width, size.height)) / FILM_DIAGONAL_MM;
  const logDeviation = Math.hypot(halfLogZoom, isUntouched ? WHOLE_FRAME_LOG_DEVIATION : CUT_FRAME_LOG_DEVIATION);
  return suitsSomeLens(size, focalPx) ? { focalPx, logDeviation } : undefined;
}

/** Orientations from this one on swap a picture's width and height. */
const FIRST_SIDEWAYS = 5;

export const isSideways = (bytes: Uint8Array): boolean => (exifOf(bytes)?.Orientation?.value ?? 1) >= FIRST_SIDEWAYS;
