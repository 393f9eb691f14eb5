// What the shape model sees: a silhouette turned to face the camera and freed of its size.
import { along, BEARINGS, polygonWithin } from '../../../geometry/compass';
import { centroidOf } from '../../../geometry/polygon';
import { mean } from '../../../geometry/statistics';
import { KINDS, type Kind } from '../outliner';
import type { View } from './view';

/** The model speaks of this many sides, starting with the far one. */
export const SIDE_COUNT = 16;

export interface ShapeFeatures {
  readonly values: readonly number[];
  /** The silhouette's mean radius, for each centimetre that the camera is above the toy's base. */
  readonly radius: number;
  /** Where each of `BEARINGS` falls among the model's sides. */
  readonly sides: readonly number[];
}

export function shapeFeaturesOf({ tangents }: View, kind: Kind): ShapeFeatures {
  const shadow = polygonWithin(tangents.map((tangent) => tangent.slope));
  const centre = centroidOf(shadow);
  const heading = Math.atan2(centre.y, centre.x);
  const slant = Math.atan(Math.hypot(centre.x, centre.y));
  const silhouette = shadow.map(({ x, y }) => ({
    x: ((x - centre.x) * Math.cos(heading) + (y - centre.y) * Math.sin(heading)) * Math.cos(slant),
    y: (y - centre.y) * Math.cos(heading) - (x - centre.x) * Math.sin(heading),
  }));
  const reaches = BEARINGS.map((bearing) => Math.max(...silhouette.map((corner) => along(bearing, corner))));
  const radius = mean(reaches);
  const firstSide = SIDE_COUNT * (1 - heading / (2 * Math.PI));
  return {
    values: [...reaches.map((reach) => reach / radius - 1), slant, ...KINDS.map((known) => Number(known === kind))],
    radius,
    sides: BEARINGS.map((_, bearing) => (firstSide + (SIDE_COUNT * bearing) / BEARINGS.length) % SIDE_COUNT),
  };
}
