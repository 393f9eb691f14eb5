// The map is a camera that looks straight down, so one set of marks serves both it and the real camera.
import { type Camera, lookAt } from '../../geometry/camera';
import { boxAround } from '../../geometry/polygon';
import { clamp } from '../../geometry/statistics';
import { type Box, tablePoint, type Vec2 } from '../../geometry/units';

interface Size {
  readonly width: number;
  readonly height: number;
}

/** So high, in centimetres, that a hill's top is not seen to lean. */
const EYE_HEIGHT_CM = 1e6;
/** The floor shown beyond the outermost piece at full scale: room to tap a move in any direction. */
const MARGIN_CM = 42;

/** The floor to show for these points. `shown` is kept while it still suits, so that the map seldom jumps. */
export function frameFor(points: readonly Vec2[], shown: Box | null, scale: number): Box {
  const [left, bottom, right, top] = boxAround(points);
  const margin = MARGIN_CM * scale;
  const wanted: Box = [left - margin, bottom - margin, right + margin, top + margin];
  if (!shown) return wanted;
  const spare = [left - shown[0], bottom - shown[1], shown[2] - right, shown[3] - top];
  const span = ([west, south, east, north]: Box): number => Math.max(east - west, north - south);
  return Math.min(...spare) >= margin / 2 && span(shown) <= 1.5 * span(wanted) ? shown : wanted;
}

/** Shows all of `frame`, with +y up. */
export function mapCamera([west, south, east, north]: Box, { width, height }: Size): Camera {
  const pxPerCm = Math.min(width / (east - west), height / (north - south));
  const [x, y] = [(west + east) / 2, (south + north) / 2];
  return lookAt(
    { width, height, focalPx: pxPerCm * EYE_HEIGHT_CM, k1: 0 },
    tablePoint(x, y, EYE_HEIGHT_CM),
    tablePoint(x, y, 0),
  );
}

/** Enough for a heap of twenty to settle. */
const SPREAD_PASSES = 40;
/** Tokens on one spot part along this spiral, in radians. */
const GOLDEN_ANGLE = 2.4;

export interface Disc extends Vec2 {
  readonly radius: number;
}

/** Moves discs apart inside a box until none covers another: tokens are as wide as a thumb, and toys may touch. Small ones give way most. */
export function spreadApart(discs: readonly Disc[], { width, height }: Size): Vec2[] {
  const places = discs.map(({ x, y }) => ({ x, y }));
  for (let pass = 0; pass < SPREAD_PASSES; pass++) {
    for (const [index, one] of places.entries()) {
      for (const [otherIndex, other] of places.slice(0, index).entries()) {
        const [radius, otherRadius] = [discs[index].radius, discs[otherIndex].radius];
        const apart = Math.hypot(one.x - other.x, one.y - other.y);
        const overlap = radius + otherRadius - apart;
        if (overlap <= 0) continue;
        const angle = apart > 0 ? Math.atan2(one.y - other.y, one.x - other.x) : GOLDEN_ANGLE * index;
        const share = otherRadius ** 4 / (radius ** 4 + otherRadius ** 4);
        for (const [place, push] of [
          [one, overlap * share],
          [other, overlap * (share - 1)],
        ] as const) {
          place.x += push * Math.cos(angle);
          place.y += push * Math.sin(angle);
        }
      }
    }
    for (const [index, place] of places.entries()) {
      const { radius } = discs[index];
      place.x = clamp(place.x, radius, width - radius);
      place.y = clamp(place.y, radius, height - radius);
    }
  }
  return places;
}
