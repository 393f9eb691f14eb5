// Where a mask narrows between two thick lobes, by a watershed on each pixel's depth inside it.
import type { Box, ImagePoint } from '../../geometry/units';
import { extentOf, type Glance } from './glance';
import type { Grid } from './regions';
import { placeOf } from './window';

/** What lies on one side of a neck. */
export interface Lobe {
  /** Its deepest point. */
  readonly heart: ImagePoint;
  readonly box: Box;
  /** Of the whole mask. */
  readonly share: number;
}

export interface Neck {
  readonly lobes: readonly [Lobe, Lobe];
  /** Its width over that of the thinner lobe. */
  readonly width: number;
}

const NONE = -1;

/** Each pixel's distance from the outside, in steps along the rows, the columns and the diagonals. */
function depthsIn({ width, height }: Grid, logits: Float32Array): Float32Array {
  const depths = logits.map((logit) => (logit > 0 ? Number.POSITIVE_INFINITY : 0));
  const depthAt = (x: number, y: number): number =>
    x < 0 || y < 0 || x >= width || y >= height ? 0 : depths[y * width + x];
  for (const way of [1, -1]) {
    for (let count = 0; count < depths.length; count++) {
      const pixel = way > 0 ? count : depths.length - 1 - count;
      if (depths[pixel] === 0) continue;
      const [x, y] = [pixel % width, Math.floor(pixel / width)];
      const straight = Math.min(depthAt(x - way, y), depthAt(x, y - way));
      const slanted = Math.min(depthAt(x - 1, y - way), depthAt(x + 1, y - way));
      depths[pixel] = Math.min(depths[pixel], straight + 1, slanted + Math.SQRT2);
    }
  }
  return depths;
}

/** Where two basins first meet. Each basin is known by its deepest pixel. */
interface Saddle {
  readonly basins: readonly [number, number];
  readonly depth: number;
}

/** Fills the mask from its deepest pixels outwards. The saddles join the basins into a tree. */
function watershed({ width }: Grid, depths: Float32Array, deepestFirst: readonly number[]): [Int32Array, Saddle[]] {
  const basinOf = new Int32Array(depths.length).fill(NONE);
  const joinedTo = new Map<number, number>();
  const lakeOf = (basin: number): number => {
    const next = joinedTo.get(basin);
    return next === undefined ? basin : lakeOf(next);
  };
  const saddles: Saddle[] = [];
  for (const pixel of deepestFirst) {
    const filled = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1]
      .map((step) => pixel + step)
      .filter((other) => basinOf[other] > NONE && Math.abs((other % width) - (pixel % width)) <= 1)
      .sort((a, b) => depths[b] - depths[a]);
    const own = filled.length > 0 ? basinOf[filled[0]] : pixel;
    basinOf[pixel] = own;
    for (const other of filled) {
      if (lakeOf(basinOf[other]) === lakeOf(own)) continue;
      joinedTo.set(lakeOf(basinOf[other]), lakeOf(own));
      saddles.push({ basins: [own, basinOf[other]], depth: depths[pixel] });
    }
  }
  return [basinOf, saddles];
}

/** The basins that stay joined to a saddle's first one when that saddle is cut. */
function sideOf(cut: Saddle, saddles: readonly Saddle[]): Set<number> {
  const side = new Set([cut.basins[0]]);
  for (const basin of side) {
    for (const saddle of saddles) {
      if (saddle !== cut && saddle.basins.includes(basin)) side.add(saddle.basins[0]).add(saddle.basins[1]);
    }
  }
  return side;
}

/** Every neck, narrowest first. */
export function necksOf({ window, logits }: Pick<Glance, 'window' | 'logits'>): Neck[] {
  const depths = depthsIn(window, logits);
  const deepestFirst = [...depths.keys()].filter((pixel) => depths[pixel] > 0).sort((a, b) => depths[b] - depths[a]);
  const [basinOf, saddles] = watershed(window, depths, deepestFirst);
  const lobeOf = (pixels: readonly number[]): Lobe => ({
    heart: placeOf(window, pixels[0]),
    box: extentOf(window, pixels).box,
    share: pixels.length / deepestFirst.length,
  });
  const necks = saddles.map((saddle): Neck => {
    const side = sideOf(saddle, saddles);
    const [near, far] = [true, false].map((isNear) =>
      deepestFirst.filter((pixel) => side.has(basinOf[pixel]) === isNear),
    );
    return { lobes: [lobeOf(near), lobeOf(far)], width: saddle.depth / Math.min(depths[near[0]], depths[far[0]]) };
  });
  return necks.sort((a, b) => a.width - b.width);
}
