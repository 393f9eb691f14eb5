// Lucas and Kanade's method on one small patch, blind to brightness and contrast so that shadows and lamps leave it be.
import type { Vec2 } from '../../../geometry/units';
import { brightnessAt, type GreyPicture } from '../../image/picture';
import { PATCH_RADIUS } from './landmarks';

/** A patch of a picture, and how far one of the other picture's pixels goes in it, across and down. */
interface Patch {
  readonly picture: GreyPicture;
  readonly centre: Vec2;
  readonly across: Vec2;
  readonly down: Vec2;
}

interface PatchMatch {
  readonly at: Vec2;
  /** Two directions, each over the standard deviation along it. Along an edge, that is nearly nothing. */
  readonly axes: readonly [Vec2, Vec2];
}

const SIDE = 2 * PATCH_RADIUS + 1;
const AREA = SIDE * SIDE;
const RIMMED = SIDE + 2;
const MOST_STEPS = 8;
const SETTLED_PX = 0.03;
/** Of the patch's total slope: keeps a step from running away along an edge. */
const DAMPING = 0.02;
/** Below this correlation the patch is covered, or is another. */
const LEAST_CORRELATION = 0.7;
/** What the lens model and a floor that is not quite flat leave, in pixels, however sharp the patch. */
const LEAST_DEVIATION_PX = 0.25;
/** Neighbouring pixels err together, after blur and compression. */
const PIXELS_PER_ERROR = 4;

const rimmed = new Float32Array(RIMMED * RIMMED);
const wanted = new Float32Array(AREA);
const slopesX = new Float32Array(AREA);
const slopesY = new Float32Array(AREA);
const seen = new Float32Array(AREA);

/** Takes the mean out, and returns the sum of squares. */
function centre(values: Float32Array): number {
  let total = 0;
  for (let at = 0; at < AREA; at++) total += values[at];
  for (let at = 0; at < AREA; at++) values[at] -= total / AREA;
  return product(values, values);
}

function product(first: Float32Array, second: Float32Array): number {
  let total = 0;
  for (let at = 0; at < AREA; at++) total += first[at] * second[at];
  return total;
}

function loadWanted({ picture, centre: middle, across, down }: Patch): void {
  for (let row = -PATCH_RADIUS - 1, at = 0; row <= PATCH_RADIUS + 1; row++) {
    for (let column = -PATCH_RADIUS - 1; column <= PATCH_RADIUS + 1; column++) {
      const x = middle.x + column * across.x + row * down.x;
      rimmed[at++] = brightnessAt(picture, x, middle.y + column * across.y + row * down.y);
    }
  }
  for (let row = 1, at = 0; row <= SIDE; row++) {
    for (let from = row * RIMMED + 1; from <= row * RIMMED + SIDE; from++, at++) {
      wanted[at] = rimmed[from];
      slopesX[at] = (rimmed[from + 1] - rimmed[from - 1]) / 2;
      slopesY[at] = (rimmed[from + RIMMED] - rimmed[from - RIMMED]) / 2;
    }
  }
}

function loadSeen({ width, height, grey }: GreyPicture, x: number, y: number): boolean {
  const left = Math.floor(x) - PATCH_RADIUS;
  const top = Math.floor(y) - PATCH_RADIUS;
  if (!(left >= 0 && top >= 0 && left + SIDE < width && top + SIDE < height)) return false;
  const right = x - Math.floor(x);
  const below = y - Math.floor(y);
  for (let row = 0, at = 0; row < SIDE; row++) {
    for (let column = 0, from = (top + row) * width + left; column < SIDE; column++, from++) {
      const upper = grey[from] + right * (grey[from + 1] - grey[from]);
      const lower = grey[from + width] + right * (grey[from + width + 1] - grey[from + width]);
      seen[at++] = upper + below * (lower - upper);
    }
  }
  return true;
}

function axesOf(xx: number, xy: number, yy: number, noiseVariance: number): [Vec2, Vec2] {
  const turn = Math.atan2(2 * xy, xx - yy) / 2;
  const spread = Math.sqrt(((xx - yy) / 2) ** 2 + xy * xy);
  // Noise has slopes of its own, which fix nothing.
  const sureness = (slopes: number): number =>
    ((noiseVariance * PIXELS_PER_ERROR) / Math.max(1e-6, slopes - (AREA * noiseVariance) / 4) +
      LEAST_DEVIATION_PX ** 2) **
    -0.5;
  const [strong, weak] = [sureness((xx + yy) / 2 + spread), sureness((xx + yy) / 2 - spread - DAMPING * (xx + yy))];
  return [
    { x: strong * Math.cos(turn), y: strong * Math.sin(turn) },
    { x: -weak * Math.sin(turn), y: weak * Math.cos(turn) },
  ];
}

/** Where `patch` lies in `picture`, within two or three pixels of `guess`. */
export function matchPatch(patch: Patch, picture: GreyPicture, guess: Vec2): PatchMatch | null {
  loadWanted(patch);
  const energy = centre(wanted);
  const [xx, yy] = [centre(slopesX), centre(slopesY)];
  if (!(energy > 0 && xx + yy > 0)) return null;
  const xy = product(slopesX, slopesY);
  const [dampedX, dampedY] = [xx + DAMPING * (xx + yy), yy + DAMPING * (xx + yy)];
  const determinant = dampedX * dampedY - xy * xy;
  const [ownX, ownY] = [product(slopesX, wanted), product(slopesY, wanted)];
  let { x, y } = guess;
  let gain = 1;
  for (let step = 0; step < MOST_STEPS; step++) {
    if (!loadSeen(picture, x, y)) return null;
    gain = Math.sqrt(energy / centre(seen));
    const pullX = ownX - gain * product(slopesX, seen);
    const pullY = ownY - gain * product(slopesY, seen);
    const stepX = (dampedY * pullX - xy * pullY) / determinant;
    const stepY = (dampedX * pullY - xy * pullX) / determinant;
    x += stepX;
    y += stepY;
    if (stepX * stepX + stepY * stepY < SETTLED_PX ** 2) break;
  }
  const correlation = (gain * product(wanted, seen)) / energy;
  if (!(correlation >= LEAST_CORRELATION)) return null;
  return { at: { x, y }, axes: axesOf(xx, xy, yy, Math.max(0, (2 * (1 - correlation) * energy) / AREA)) };
}
