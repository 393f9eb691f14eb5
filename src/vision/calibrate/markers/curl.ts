import type { Vec2 } from '../../../geometry/units';
import { forgiving } from '../priors';
import { PAPERS } from '../sheet-layout';

/** Towards each side and corner of the page, scaled so that the rim there is at 1. */
const RIMS = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].map((y) => ({ x, y, steps: Math.abs(x) + Math.abs(y) })))
  .filter(({ steps }) => steps > 0)
  .map(({ x, y, steps }) => ({ x: (2 * x) / steps / PAPERS.a4.widthCm, y: (2 * y) / steps / PAPERS.a4.heightCm }));

/** Where the paper leaves the floor, as a share of the way from its centre to its rim: a long curl and a short one. */
const TAKE_OFFS = [0, 0.5];

/** Most rims lie within a few sheets' thickness of the floor; the prior's heavy tail allows the odd one a centimetre. */
const LIFT_DEVIATION_CM = 0.03;
/** Paper does not sink into the floor. */
const SINK_DEVIATION_CM = 0.015;

const CURLS = RIMS.flatMap(({ x, y }) => TAKE_OFFS.map((takeOff) => ({ x, y, takeOff })));

/** Paper lies flat in the middle and rises as a parabola towards any of its sides and corners. */
export function pageLiftsAt(point: Vec2): Float64Array {
  const lifts = new Float64Array(CURLS.length);
  for (let index = 0; index < lifts.length; index++) {
    const { x, y, takeOff } = CURLS[index];
    const share = Math.max(0, x * point.x + y * point.y - takeOff) / (1 - takeOff);
    lifts[index] = share * share;
  }
  return lifts;
}

/** A single marker is too small for a curl to be told from a tilt. */
export const noLifts = (): Float64Array => new Float64Array(0);

/** How unlikely a rim's lift is, in standard deviations. */
export const liftSurprise = (liftCm: number): number =>
  forgiving(liftCm / LIFT_DEVIATION_CM) - (Math.min(0, liftCm) / SINK_DEVIATION_CM) ** 2;
