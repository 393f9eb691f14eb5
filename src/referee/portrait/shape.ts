import { headingTo, poseOf } from '../../combat/battle/field';
import type { Shape } from '../../combat/battle/setup/setup';
import type { Body } from '../../geometry/body';
import { BEARINGS, oppositeBearing, reachesOf } from '../../geometry/compass';
import { type Cm, cm, floorPoint } from '../../geometry/units';

/** To a tenth of a millimetre, far finer than it was measured. */
const kept = (lengthCm: number): number => Math.round(100 * lengthCm) / 100 + 0;

/** A measured body about its own centre, turned to be narrowest along y: a tank then points along x. */
export function shapeOf(body: Body): Shape {
  const reaches = reachesOf(body.footprint);
  const widths = reaches.map((reach, bearing) => reach + reaches[oppositeBearing(bearing)]);
  const across = BEARINGS[widths.indexOf(Math.min(...widths))];
  const { footprint, heightCm } = poseOf(body, headingTo({ x: 0, y: 0 }, across) - 90).shape;
  return { footprint: footprint.map(({ x, y }) => floorPoint(kept(x), kept(y))), heightCm: cm(kept(heightCm)) };
}

export function lengthOf({ footprint }: Shape): Cm {
  const along = footprint.map(({ x }) => x);
  return cm(Math.max(...along) - Math.min(...along));
}
