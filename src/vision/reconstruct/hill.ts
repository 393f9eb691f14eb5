import { BEARINGS, polygonWithin } from '../../geometry/compass';
import { heavyTailed } from '../../geometry/statistics';
import { type Cm, cm, type FloorPoint } from '../../geometry/units';
import { type Footing, standingAt } from './fit';
import { reachAt, type View } from './view';

/** Terrain that a toy stands on. */
export interface Hill {
  readonly view: View;
  readonly heightCm: Cm;
  /** Zero once the players have said how high it is. */
  readonly heightDeviationCm: Cm;
  /** The standard deviation of their word, if they chose it by picture. */
  readonly roughnessCm?: number;
  /** Its footprint, where a scan has carved it. */
  readonly top?: readonly FloorPoint[];
}

/** A height this sure, in centimetres, was read from a box's edges or from two views, and the interval can carry it. */
export const KNOWN_HEIGHT_DEVIATION_CM = 2;
/** Heights that a toy on an unmeasured hill may stand at: every half centimetre, up to a sofa's seat. */
const TRIED_HEIGHTS_CM = Array.from({ length: 111 }, (_, step) => step / 2);
/** Nothing is measured from less than this share of the camera's height below it. */
const LEAST_CLEARANCE = 0.25;

/** The floor that a hill's top may cover. Its visible sides widen this a little towards the camera. */
export const topOf = (hill: Hill): readonly FloorPoint[] =>
  hill.top ?? polygonWithin(BEARINGS.map((_, bearing) => reachAt(hill.view, bearing, hill.heightCm)));

/** The same hill, once the players have said how high it is. */
export const withHeight = (hill: Hill, heightCm: Cm, roughnessCm = 0): Hill => ({
  ...hill,
  heightCm,
  roughnessCm,
  heightDeviationCm: cm(0),
});

/** Where a toy on this hill may stand. The tails are heavy, so that a second view can overrule a guess. */
export function footingsOn({ view, heightCm, heightDeviationCm }: Hill): Footing[] {
  if (heightDeviationCm === 0) return standingAt(heightCm);
  const highestCm = (1 - LEAST_CLEARANCE) * view.estimate.camera.position.z;
  return TRIED_HEIGHTS_CM.filter((baseCm) => baseCm < highestCm).map((baseCm) => ({
    baseCm,
    likelihood: heavyTailed((baseCm - heightCm) / heightDeviationCm),
  }));
}

/** Hills cross between workers as copies, so they are known by the view that first saw them. */
export const sameHill = (first: Hill, second: Hill): boolean =>
  first.view.tangents.every(({ slope }, bearing) => slope === second.view.tangents[bearing].slope);
