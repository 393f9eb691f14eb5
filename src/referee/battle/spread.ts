import type { PictureSize } from '../../geometry/camera';
import { clamp } from '../../geometry/statistics';
import type { Vec2 } from '../../geometry/units';
import { distance2 } from '../../geometry/vector';

/** Enough for a heap of twenty to settle. */
const SPREAD_PASSES = 40;
/** Tokens on one spot part along this spiral, in radians. */
const GOLDEN_ANGLE = 2.4;

export interface Disc extends Vec2 {
  readonly radius: number;
}

/** Moves discs apart inside a box until none covers another: tokens are as wide as a thumb, and toys may touch. Small ones give way most. */
export function spreadApart(discs: readonly Disc[], { width, height }: PictureSize): Vec2[] {
  const places = discs.map(({ x, y }) => ({ x, y }));
  for (let pass = 0; pass < SPREAD_PASSES; pass++) {
    for (const [index, one] of places.entries()) {
      for (const [otherIndex, other] of places.slice(0, index).entries()) {
        const [radius, otherRadius] = [discs[index].radius, discs[otherIndex].radius];
        const apart = distance2(one, other);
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
