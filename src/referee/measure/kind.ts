import type { Size } from '../../combat/rules/tables';
import { type Body, centreOf } from '../../geometry/body';
import { type Camera, pixelsPerCmAt } from '../../geometry/camera';
import { extentOf, reachesOf } from '../../geometry/compass';
import { areaOf, contains, convexHull } from '../../geometry/polygon';
import { sum } from '../../geometry/statistics';
import type { Calibration } from '../../vision/calibrate/calibration';
import type { Outline } from '../../vision/outline/outliner';

export type ThingKind = 'unit' | 'part' | 'terrain';

/** R9's typical lengths, in centimetres, at which each size starts. */
const STEED_FROM_CM = 5;
const VEHICLE_FROM_CM = 9;
const TITAN_FROM_CM = 20;
/** Something this many times as tall as its footprint is long stands like a person, whatever its height (R9). */
const UPRIGHT_TALLNESS = 1.5;

/** A suggestion: R9 goes by what a toy is, which only its owner knows. */
export function suggestSize(body: Body): Size {
  const { length } = extentOf(reachesOf(body.footprint));
  if (length < STEED_FROM_CM || body.heightCm >= UPRIGHT_TALLNESS * length) return 'figure';
  const longestCm = Math.max(length, body.heightCm);
  if (longestCm < VEHICLE_FROM_CM) return 'steed';
  return longestCm < TITAN_FROM_CM ? 'vehicle' : 'titan';
}

/** Below this silhouette, in square centimetres, nothing is a whole figure. */
const LEAST_UNIT_CM2 = 2.6;
/** A plain, convex thing up to this silhouette, in square centimetres, is a brick or a shield. */
const MOST_PART_CM2 = 9;
/** A plain, convex thing from this silhouette, in square centimetres, is a mug, a book or a box. */
const LEAST_TERRAIN_CM2 = 55;
/** Of its hull, the share that a thing with no arms, wheels or wings fills. */
const PLAIN_SOLIDITY = 0.92;

/** Sorts a thing by its real size and its shape. */
export function kindOf(outline: Outline, body: Body, camera: Camera): ThingKind {
  const areaPx = sum(outline.contours.map(areaOf));
  const areaCm2 = areaPx / pixelsPerCmAt(camera, centreOf(body)) ** 2;
  const plain = areaPx / areaOf(convexHull(outline.contours.flat())) >= PLAIN_SOLIDITY;
  if (areaCm2 < (plain ? MOST_PART_CM2 : LEAST_UNIT_CM2)) return 'part';
  return plain && areaCm2 >= LEAST_TERRAIN_CM2 ? 'terrain' : 'unit';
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
