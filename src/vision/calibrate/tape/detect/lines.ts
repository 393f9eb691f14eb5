import type { Vec2 } from '../../../../geometry/units';
import { distance2 } from '../../../../geometry/vector';
import type { Picture } from '../../../image/picture';
import { enlarged, shrink } from '../../../image/shrink';
import { type Edgels, findEdgels } from './edgels';

/** A straight edge, in the full picture's pixels. */
export interface EdgeLine {
  readonly from: Vec2;
  readonly to: Vec2;
  /** Its mean contrast, in levels per pixel of the picture that it was found in. */
  readonly strength: number;
  /** The size of that picture's pixels, and so about how far off the line may be. */
  readonly grainPx: number;
}

/** Edges are sought in a picture this long at most, where the thinnest readable tape is still 5 px wide. */
const FINE_SIDE_PX = 1100;
/** A second search, this much coarser, finds close-up edges that ticks break up and tapes that are not quite straight. */
const COARSE_FACTOR = 3;
const MOST_FINE_LINES = 110;
const MOST_COARSE_LINES = 40;
/** In the searched picture's pixels. */
const LEAST_EDGELS = 36;
const MOST_OFF_LINE = 1.3;
/** The cosine of 25°, which is how far noise and ticks turn an edge's normal. */
const LEAST_ALIGNMENT = 0.9;
/** An edge pixel this much fainter than its line belongs to the floor's grain. */
const LEAST_STRENGTH_SHARE = 0.35;
/** Each pixel without an edge costs this much of the credit that one with an edge earns. */
const GAP_COST = 0.6;
/** A line gives up once its gaps have cost this much: a long one may cross a toy. */
const MOST_DEBT = { least: 2, perEdgel: 0.3 } as const;
/** The seed's own normal counts as much as edge pixels with this second moment, in px². */
const SEED_STIFFNESS = 30;

const FREE = 0;
const TRIED = 1;
const TAKEN = 2;

/** A line grown from a seed pixel: `across` = intercept + slope × `along`, in the seed's own frame. */
class Trail {
  readonly pixels: number[] = [];
  strength = 0;
  intercept = 0;
  slope = 0;
  private readonly edgels: Edgels;
  private readonly seedX: number;
  private readonly seedY: number;
  private readonly normalX: number;
  private readonly normalY: number;
  private sumAlong = 0;
  private sumAcross = 0;
  private sumSquares = 0;
  private sumProducts = 0;

  constructor(edgels: Edgels, seed: number) {
    this.edgels = edgels;
    this.seedX = seed % edgels.width;
    this.seedY = Math.floor(seed / edgels.width);
    this.normalX = edgels.normalX[seed];
    this.normalY = edgels.normalY[seed];
    this.count(seed, 1);
    this.pixels.push(seed);
  }

  pointAt(along: number): Vec2 {
    const across = this.intercept + this.slope * along;
    return {
      x: this.seedX - along * this.normalY + across * this.normalX,
      y: this.seedY + along * this.normalX + across * this.normalY,
    };
  }

  /** Follows the edge from `start` over gaps that are short for its length, and returns where it ends. */
  extend(start: number, direction: 1 | -1, state: Uint8Array): number {
    const step = direction / Math.max(Math.abs(this.normalX), Math.abs(this.normalY));
    let end = start;
    let kept = this.pixels.length;
    for (let along = start + step, debt = 0; debt < MOST_DEBT.least + MOST_DEBT.perEdgel * kept; along += step) {
      const pixel = this.edgelNear(along, state);
      debt += pixel < 0 ? GAP_COST : -1;
      if (pixel < 0) continue;
      this.pixels.push(pixel);
      if (debt > 0) continue;
      // Pixels beyond a gap steer the line only once they have paid for the gap.
      for (; kept < this.pixels.length; kept++) this.count(this.pixels[kept], kept + 1);
      end = along;
      debt = 0;
    }
    this.pixels.length = kept;
    return end;
  }

  private edgelNear(along: number, state: Uint8Array): number {
    const { width, height, strength, normalX, normalY } = this.edgels;
    const { x, y } = this.pointAt(along);
    if (x < 1 || y < 1 || x > width - 2 || y > height - 2) return -1;
    const centre = ((y + 0.5) | 0) * width + ((x + 0.5) | 0);
    const aside = Math.abs(this.normalX) > Math.abs(this.normalY) ? 1 : width;
    const lineNormalX = this.normalX + this.slope * this.normalY;
    const lineNormalY = this.normalY - this.slope * this.normalX;
    for (let pixel = centre - aside; pixel <= centre + aside; pixel += aside) {
      if (strength[pixel] < LEAST_STRENGTH_SHARE * this.strength || state[pixel] === TAKEN) continue;
      if (Math.abs(normalX[pixel] * lineNormalX + normalY[pixel] * lineNormalY) < LEAST_ALIGNMENT) continue;
      const offLine = this.acrossOf(pixel) - this.intercept - this.slope * this.alongOf(pixel);
      if (Math.abs(offLine) < MOST_OFF_LINE) return pixel;
    }
    return -1;
  }

  private alongOf(pixel: number): number {
    const { width } = this.edgels;
    return (((pixel / width) | 0) - this.seedY) * this.normalX - ((pixel % width) - this.seedX) * this.normalY;
  }

  private acrossOf(pixel: number): number {
    const { width, offset, normalX, normalY } = this.edgels;
    const x = (pixel % width) + offset[pixel] * normalX[pixel] - this.seedX;
    const y = ((pixel / width) | 0) + offset[pixel] * normalY[pixel] - this.seedY;
    return x * this.normalX + y * this.normalY;
  }

  private count(pixel: number, total: number): void {
    const along = this.alongOf(pixel);
    const across = this.acrossOf(pixel);
    this.sumAlong += along;
    this.sumAcross += across;
    this.sumSquares += along * along;
    this.sumProducts += along * across;
    this.strength += (this.edgels.strength[pixel] - this.strength) / total;
    const spread = this.sumSquares - this.sumAlong ** 2 / total + SEED_STIFFNESS;
    this.slope = (this.sumProducts - (this.sumAlong * this.sumAcross) / total) / spread;
    this.intercept = (this.sumAcross - this.slope * this.sumAlong) / total;
  }
}

function traceLines(picture: Picture, grainPx: number, most: number): EdgeLine[] {
  const edgels = findEdgels(picture);
  const state = new Uint8Array(edgels.strength.length);
  const lines: EdgeLine[] = [];
  for (const seed of edgels.seeds) {
    if (state[seed] !== FREE) continue;
    const trail = new Trail(edgels, seed);
    let last = trail.extend(0, 1, state);
    const first = trail.extend(0, -1, state);
    // The trail is now longer and better aimed, so it may cross the gap that first stopped it.
    if (first < 0) last = trail.extend(last, 1, state);
    const isLine = trail.pixels.length >= LEAST_EDGELS;
    for (const pixel of trail.pixels) state[pixel] = isLine ? TAKEN : TRIED;
    if (!isLine) continue;
    const strength = (trail.strength * trail.pixels.length) / (last - first);
    lines.push({
      from: enlarged(trail.pointAt(first), grainPx),
      to: enlarged(trail.pointAt(last), grainPx),
      strength,
      grainPx,
    });
  }
  const weightOf = (line: EdgeLine): number => line.strength * distance2(line.from, line.to);
  return lines.sort((a, b) => weightOf(b) - weightOf(a)).slice(0, most);
}

/** The picture's boldest straight edges, at two grains. */
export function findLines(picture: Picture): EdgeLine[][] {
  const factor = Math.ceil(Math.max(picture.width, picture.height) / FINE_SIDE_PX);
  const fine = factor > 1 ? shrink(picture, factor) : picture;
  return [
    traceLines(fine, factor, MOST_FINE_LINES),
    traceLines(shrink(fine, COARSE_FACTOR), factor * COARSE_FACTOR, MOST_COARSE_LINES),
  ];
}
