import { type Camera, transfer } from '../../../geometry/camera';
import { evenSample, quantile } from '../../../geometry/statistics';
import type { Vec2 } from '../../../geometry/units';
import { distance2 } from '../../../geometry/vector';
import { type Colour, colourAt, contrastOf } from '../../image/colour';
import type { Picture } from '../../image/picture';
import { type Region, regionsAmong } from '../../image/regions';
import { enlarged, reduced } from '../../image/shrink';
import type { Keyframe } from '../frame';
import { silhouetteCm2 } from '../region';
import type { Expectation } from './background';
import { relight } from './lighting';

/** How a frame differs from the floor as it last lay settled. */
export interface Difference extends Keyframe {
  /** What was expected, in the frame's light; transparent where nothing was. */
  readonly before: Picture;
  readonly gain: Colour;
  /** The least contrast that is not noise, in levels. */
  readonly threshold: number;
  readonly blobs: readonly Region[];
}

/** Compression alone changes a pixel by up to this many levels. */
const LEAST_THRESHOLD = 15;
/** In multiples of the median difference: dim light and fine carpet are noisier. */
const NOISE_MULTIPLE = 4;
/** Noise is measured at one pixel in so many. A prime falls on every column in turn. */
const NOISE_STRIDE = 211;
/** Of a pixel's brightness: what uneven light leaves after relighting. */
const LIGHT_SHARE = 0.05;
/** How far the two pictures may be out of step, or differ in blur, in pixels. */
const SLIP_PX = { propped: 0.3, moved: 0.7 };
/** A blob needs this many pixels that no slip explains, by this many times the threshold. */
const LEAST_SURE_PIXELS = 2;
const SURE_MULTIPLE = 1.2;
/** Half of a 1 cm part, in square centimetres. */
const LEAST_BLOB_CM2 = 0.3;
const LEAST_BLOB_PIXELS = 4;
/** Pieces this near, in pixels, are one blob: a toy may match the floor in places. */
export const JOINING_PX = 2;
/** Heights at which something that stands still seems to shift as the phone moves, in centimetres. */
const PARALLAX_HEIGHTS_CM = [0.7, 1.5, 2.5, 4, 6, 8, 10.5, 13, 16, 20];
/** Of a blob, the share that such a shift must explain. */
const PARALLAX_SHARE = 0.75;
/** A shifted pixel is never quite the same, so it is explained within this many times the threshold. */
const PARALLAX_MULTIPLE = 1.5;
const MOST_PARALLAX_SAMPLES = 150;

function thresholdOf(before: Picture, after: Picture): number {
  const differences: number[] = [];
  for (let pixel = 0; pixel < after.width * after.height; pixel += NOISE_STRIDE) {
    if (before.data[4 * pixel + 3]) differences.push(contrastOf(colourAt(before, pixel), colourAt(after, pixel)));
  }
  return Math.max(
    LEAST_THRESHOLD,
    NOISE_MULTIPLE * (Uint8Array.from(differences).sort()[differences.length >> 1] ?? 0),
  );
}

/** How far a pixel of `picture` lies outside all that `other` shows within `slipPx` of it. */
function excessOver({ data: other, width }: Picture, { data }: Picture, pixel: number, slipPx: number): number {
  let excess = 0;
  for (let at = 4 * pixel; at < 4 * pixel + 3; at++) {
    const middle = other[at];
    const highest = Math.max(middle, other[at - 4], other[at + 4], other[at - 4 * width], other[at + 4 * width]);
    const lowest = Math.min(middle, other[at - 4], other[at + 4], other[at - 4 * width], other[at + 4 * width]);
    excess = Math.max(
      excess,
      data[at] - middle - slipPx * (highest - middle),
      middle - data[at] - slipPx * (middle - lowest),
    );
  }
  return excess;
}

function differingPixels(before: Picture, after: Picture, threshold: number): number[] {
  const { width, height, data: now } = after;
  const old = before.data;
  const pixels: number[] = [];
  for (let y = 1; y < height - 1; y++) {
    for (let at = 4 * (y * width + 1), end = 4 * (y * width + width - 1); at < end; at += 4) {
      const contrast = Math.max(
        Math.abs(now[at] - old[at]),
        Math.abs(now[at + 1] - old[at + 1]),
        Math.abs(now[at + 2] - old[at + 2]),
      );
      if (contrast > threshold && old[at + 3] && contrast > threshold + LIGHT_SHARE * old[at + 1]) pixels.push(at >> 2);
    }
  }
  return pixels;
}

/** How far from the floor behind it something at `heightCm` seemed to lie, to the camera that saw it before. */
function parallaxAt({ frame, camera }: Keyframe, seenBy: Camera, spot: Vec2, heightCm: number): Vec2 {
  const then = transfer(camera, seenBy, enlarged(spot, frame.scale), heightCm);
  const drawnAt = then && transfer(seenBy, camera, then);
  const drawn = drawnAt ? reduced(drawnAt, frame.scale) : spot;
  return { x: drawn.x - spot.x, y: drawn.y - spot.y };
}

/** Whether a blob is only the edge of something tall, seen from a little to one side. */
function isParallax(
  keyframe: Keyframe,
  seenBy: Camera,
  before: Picture,
  threshold: number,
  { pixels, centre }: Region,
): boolean {
  const shifts = PARALLAX_HEIGHTS_CM.map((heightCm) => parallaxAt(keyframe, seenBy, centre, heightCm));
  const steps = new Set(shifts.map(({ x, y }) => Math.round(y) * before.width + Math.round(x)));
  if (distance2(shifts[shifts.length - 1], { x: 0, y: 0 }) < SLIP_PX.moved) return false;
  const samples = evenSample(pixels, MOST_PARALLAX_SAMPLES);
  const after = keyframe.frame.small;
  // Both ways round: a part that has landed beside something of its colour has left nothing behind.
  const explains = (step: number, pixel: number): boolean =>
    contrastOf(colourAt(before, pixel + step), colourAt(after, pixel)) < PARALLAX_MULTIPLE * threshold &&
    contrastOf(colourAt(before, pixel), colourAt(after, pixel - step)) < PARALLAX_MULTIPLE * threshold;
  return [...steps].some(
    (step) => samples.filter((pixel) => explains(step, pixel)).length >= PARALLAX_SHARE * samples.length,
  );
}

/** How strongly the upper quarter of some pixels have changed, in multiples of the threshold. */
export function strengthOf({ frame, before, threshold }: Difference, pixels: readonly number[]): number {
  return (
    quantile(
      pixels.map((pixel) => contrastOf(colourAt(frame.small, pixel), colourAt(before, pixel))),
      0.75,
    ) / threshold
  );
}

export function differenceFrom({ picture, seenBy }: Expectation, keyframe: Keyframe): Difference {
  const after = keyframe.frame.small;
  const { picture: before, gain } = relight(picture, after);
  const threshold = thresholdOf(before, after);
  const slipPx = seenBy === keyframe.camera ? SLIP_PX.propped : SLIP_PX.moved;
  const exceeds = (pixel: number, least: number): boolean =>
    excessOver(before, after, pixel, slipPx) > least && excessOver(after, before, pixel, slipPx) > least / 2;
  const isSure = ({ pixels }: Region): boolean => {
    let sure = 0;
    return pixels.some((pixel) => exceeds(pixel, SURE_MULTIPLE * threshold) && ++sure >= LEAST_SURE_PIXELS);
  };
  const differing = differingPixels(before, after, threshold).filter((pixel) => exceeds(pixel, threshold / 3));
  const blobs = regionsAmong(after, differing, JOINING_PX).filter(
    (blob) =>
      blob.pixels.length >= LEAST_BLOB_PIXELS &&
      silhouetteCm2(keyframe, blob) >= LEAST_BLOB_CM2 &&
      isSure(blob) &&
      !isParallax(keyframe, seenBy, before, threshold, blob),
  );
  return { frame: keyframe.frame, camera: keyframe.camera, before, gain, threshold, blobs };
}
