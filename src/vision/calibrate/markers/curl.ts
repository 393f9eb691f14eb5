import type { Vec2 } from '../../../geometry/units';
import { robustResidual } from '../priors';
import { PAPERS } from '../sheet-layout';

/** Towards each side and corner of the page, scaled so that the rim there is at 1. */
const RIMS = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].map((y) => ({ x, y, steps: Math.abs(x) + Math.abs(y) })))
  .filter(({ steps }) => steps > 0)
  .map(({ x, y, steps }) => ({ x: (2 * x) / steps / PAPERS.a4.widthCm, y: (2 * y) / steps / PAPERS.a4.heightCm }));

/** Where the paper leaves the floor, as a share of the way from its centre to its rim: a long curl and a short one. */
const TAKE_OFFS = [0, 0.5];
const CURLS = RIMS.flatMap(({ x, y }) => TAKE_OFFS.map((takeOff) => ({ x, y, takeOff })));

/** Across the page and along it. */
const AXES = RIMS.filter(({ x, y }) => x * y === 0 && x + y > 0);
/** A page that was folded in half lies as a ridge or a valley, and one that was rolled up as an arch. */
const BENDS = [(out: number): number => 1 - out, (out: number): number => out, (out: number): number => 1 - out * out];

/** Most paper lies within a few sheets' thickness of the floor; the prior's heavy tail allows the odd centimetre. */
const LIFT_DEVIATION_CM = 0.03;
/** Paper does not sink into the floor. */
const SINK_DEVIATION_CM = 0.015;

/** For each way in which a page may curl or bend, how far a point lifts when the highest part lifts 1 cm. */
export function pageLiftsAt(point: Vec2): Float64Array {
  const lifts = new Float64Array(CURLS.length + AXES.length * BENDS.length);
  let next = 0;
  for (const { x, y, takeOff } of CURLS) {
    const share = Math.max(0, x * point.x + y * point.y - takeOff) / (1 - takeOff);
    lifts[next++] = share * share;
  }
  for (const { x, y } of AXES) {
    for (const bend of BENDS) lifts[next++] = bend(Math.abs(x * point.x + y * point.y));
  }
  return lifts;
}

/** A single marker is too small for a curl to be told from a tilt. */
export const noLifts = (): Float64Array => new Float64Array(0);

/** How unlikely a lift is, in standard deviations. */
export const liftSurprise = (liftCm: number): number =>
  robustResidual(liftCm / LIFT_DEVIATION_CM) - (Math.min(0, liftCm) / SINK_DEVIATION_CM) ** 2;
