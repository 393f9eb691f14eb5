import { type Body, centreOf } from '../../geometry/body';
import { type Camera, pixelsPerCmAt } from '../../geometry/camera';
import { areaOf, contains, convexHull } from '../../geometry/polygon';
import { heavyTailed, maxBy, sum } from '../../geometry/statistics';
import type { Calibration } from '../calibrate/calibration';
import { KINDS, type Kind, type Outline } from '../segment/outline';

interface Typical {
  readonly middle: number;
  /** The standard deviation of its logarithm. */
  readonly spread: number;
}

interface Family {
  readonly kind: Kind;
  /** The silhouette's area, in square centimetres. */
  readonly areaCm2: Typical;
  /** The share of its hull that it leaves empty: arms, wheels and wings leave much, and bricks and books little. */
  readonly hollowness: Typical;
}

/** From the generator's toys, widened for those that it does not make. */
const FAMILIES: readonly Family[] = [
  { kind: 'part', areaCm2: { middle: 2, spread: 0.65 }, hollowness: { middle: 0.045, spread: 0.9 } },
  { kind: 'unit', areaCm2: { middle: 6.5, spread: 0.4 }, hollowness: { middle: 0.2, spread: 0.6 } },
  { kind: 'unit', areaCm2: { middle: 35, spread: 0.7 }, hollowness: { middle: 0.17, spread: 0.7 } },
  { kind: 'terrain', areaCm2: { middle: 150, spread: 0.9 }, hollowness: { middle: 0.04, spread: 0.85 } },
];
/** A ragged edge leaves even a brick's hull this empty. */
const LEAST_HOLLOWNESS = 0.015;
/** How often the network is sure of a kind and wrong, so that its word is never final. */
const LOOKS_DOUBT = 0.03;

const likelihoodOf = (value: number, { middle, spread }: Typical): number =>
  heavyTailed(Math.log(value / middle) / spread) / spread;

/** How likely each kind is, by a thing's real size, its shape and its looks. */
export function kindChances(outline: Outline, body: Body, camera: Camera): Record<Kind, number> {
  const areaPx = sum(outline.contours.map(areaOf));
  const areaCm2 = areaPx / pixelsPerCmAt(camera, centreOf(body)) ** 2;
  const hollowness = Math.max(LEAST_HOLLOWNESS, 1 - areaPx / areaOf(convexHull(outline.contours.flat())));
  const suits = (family: Family): number =>
    likelihoodOf(areaCm2, family.areaCm2) *
    likelihoodOf(hollowness, family.hollowness) *
    (LOOKS_DOUBT + (outline.looksLike?.[family.kind] ?? 1));
  const [unit, part, terrain] = KINDS.map((kind) =>
    Math.max(...FAMILIES.filter((family) => family.kind === kind).map(suits)),
  );
  const total = unit + part + terrain;
  return { unit: unit / total, part: part / total, terrain: terrain / total };
}

export function kindOf(outline: Outline, body: Body, camera: Camera): Kind {
  const chances = kindChances(outline, body, camera);
  return maxBy(KINDS, (kind) => chances[kind]) ?? 'unit';
}

/** Of a reference's area, the share that an outline lying on it must cover to be the reference itself. */
const REFERENCE_AREA_SHARE = 0.3;
/** Of an outline's edge, the share that must lie on the reference. The rest is blur and rounding. */
const REFERENCE_EDGE_SHARE = 0.5;

/** Whether an outline is the sheet or the tape, and not a toy that stands on it. */
export function isReference(outline: Outline, { regions }: Calibration): boolean {
  const [edge] = outline.contours;
  return regions.some(
    (region) =>
      areaOf(edge) >= REFERENCE_AREA_SHARE * areaOf(region) &&
      edge.filter((pixel) => contains(region, pixel)).length >= REFERENCE_EDGE_SHARE * edge.length,
  );
}
