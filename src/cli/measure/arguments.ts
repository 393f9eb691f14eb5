import type { PictureSize } from '../../geometry/camera';
import { type Cm, cm, type ImagePoint, imagePoint } from '../../geometry/units';
import { length, normalise, vec3 } from '../../geometry/vector';
import { type LengthUnit, parseLength } from '../../referee/measure/typed-length';
import type { CalibrationHints, FocalPrior, ReferenceRequest } from '../../vision/calibrate/calibration';
import { suitsSomeLens, usualFocal } from '../../vision/calibrate/lens-prior';
import { printScaleOf } from '../../vision/calibrate/print-scale';
import { badArgument } from '../failure';
import type { ReferenceFlags } from './flags';

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
/** A focal length that someone has measured is good to about half a percent. */
const GIVEN_FOCAL_LOG_DEVIATION = 0.005;

/** The numbers of a flag whose `form`, such as X,Y[,Z], says how many there may be. */
export function numbersOf(flag: string, form: string, text: string): number[] {
  const words = text.split(',').map((word) => word.trim());
  const counts = [form.replace(/\[.*/, ''), form].map((shape) => shape.split(',').length);
  const usage = `${flag} takes ${form}, not "${text}"`;
  if (!words.every((word) => NUMBER.test(word) && Number.isFinite(Number(word))))
    throw badArgument(`${usage}: give plain numbers with commas between them.`);
  if (counts.includes(words.length)) return words.map(Number);
  const cure =
    words.length > counts[1] ? 'commas part the numbers, so write decimals with a dot, as in 5.0' : 'give every number';
  throw badArgument(`${usage}: ${cure}.`);
}

export function pixelIn({ width, height }: PictureSize, flag: string, x: number, y: number): ImagePoint {
  if (x >= -0.5 && y >= -0.5 && x <= width - 0.5 && y <= height - 0.5) return imagePoint(x, y);
  throw badArgument(
    `${flag} ${x},${y} is outside the picture, which is ${width} × ${height} when upright: give a pixel inside it.`,
  );
}

export function pixelOf(size: PictureSize, flag: string, text: string): ImagePoint {
  const [x, y] = numbersOf(flag, 'X,Y', text);
  return pixelIn(size, flag, x, y);
}

export function toyOf(size: PictureSize, text: string): { readonly tap: ImagePoint; readonly baseCm?: Cm } {
  const [x, y, z] = numbersOf('--toy', 'X,Y[,Z]', text);
  if (z < 0) throw badArgument(`--toy ${text} stands below the floor: give a height of 0 cm or more.`);
  return { tap: pixelIn(size, '--toy', x, y), baseCm: z === undefined ? undefined : cm(z) };
}

function positive(flag: string, lengthCm: number): Cm {
  if (lengthCm > 0) return cm(lengthCm);
  throw badArgument(`${flag} has a length of ${lengthCm}: give one above zero.`);
}

function lengthOf(flag: string, text: string, unit: LengthUnit): Cm {
  const typed = parseLength(text, unit);
  if (typed.kind === 'refused') throw badArgument(`${flag} cannot use "${text}" as a length. ${typed.advice}`);
  return positive(flag, typed.lengthCm);
}

function markerOf(text: string): ReferenceRequest {
  const [, dictionary, id, side] = /^\s*(\w+):(\d+):(.+)$/.exec(text) ?? [];
  if (side === undefined)
    throw badArgument(`--marker takes DICT:ID:MM, not "${text}": write it like DICT_5X5_50:0:50.`);
  return { kind: 'marker', dictionary, id: Number(id), sideCm: lengthOf('--marker', side, 'mm') };
}

function tapeOf(unit: string | true): ReferenceRequest {
  if (unit === true) return { kind: 'tape' };
  if (/^(cm|mm)$/i.test(unit)) return { kind: 'tape', unit: 'cm' };
  if (/^in(ch(es)?)?$/i.test(unit)) return { kind: 'tape', unit: 'inch' };
  throw badArgument(`--tape does not know the unit "${unit}": give cm, inch, or nothing.`);
}

export function referenceOf(flags: ReferenceFlags, size: PictureSize): ReferenceRequest {
  if (flags.marker !== undefined) return markerOf(flags.marker);
  if (flags.tape !== undefined) return tapeOf(flags.tape);
  if (flags.tapeMarks !== undefined) {
    const flag = '--tape-marks';
    const [x1, y1, x2, y2, lengthCm] = numbersOf(flag, 'X1,Y1,X2,Y2,CM', flags.tapeMarks);
    const marks = [pixelIn(size, flag, x1, y1), pixelIn(size, flag, x2, y2)] as const;
    return { kind: 'tape-marks', marks, lengthCm: positive(flag, lengthCm) };
  }
  if (flags.rectangle !== undefined) {
    const flag = '--rectangle';
    const numbers = numbersOf(flag, 'X1,Y1,X2,Y2,X3,Y3,X4,Y4,WIDTH,HEIGHT', flags.rectangle);
    const corners = [0, 2, 4, 6].map((at) => pixelIn(size, flag, numbers[at], numbers[at + 1]));
    return { kind: 'rectangle', corners, widthCm: positive(flag, numbers[8]), heightCm: positive(flag, numbers[9]) };
  }
  return { kind: 'auto' };
}

function focalOf(text: string, size: PictureSize): FocalPrior {
  const [focalPx] = numbersOf('--focal-px', 'F', text);
  if (suitsSomeLens(size, focalPx)) return { focalPx, logDeviation: GIVEN_FOCAL_LOG_DEVIATION };
  throw badArgument(
    `--focal-px ${text} fits no lens: give pixels, which for a phone and this picture is about ${Math.round(usualFocal(size).focalPx)}.`,
  );
}

function gravityOf(text: string): CalibrationHints['gravity'] {
  const [x, y, z] = numbersOf('--gravity', 'X,Y,Z', text);
  const strength = length(vec3(x, y, z));
  if (strength > 0 && Number.isFinite(strength)) return normalise(vec3(x, y, z));
  throw badArgument(`--gravity ${text} points nowhere: give the direction of down, such as 0,0.6,0.8.`);
}

export const hintsOf = (flags: ReferenceFlags, size: PictureSize, recordedFocal?: FocalPrior): CalibrationHints => ({
  focal: flags.focalPx === undefined ? recordedFocal : focalOf(flags.focalPx, size),
  trust: flags.trust,
  gravity: flags.gravity === undefined ? undefined : gravityOf(flags.gravity),
  printScale: flags.rulerMm === undefined ? undefined : printScaleOf(10 * lengthOf('--ruler-mm', flags.rulerMm, 'mm')),
});
