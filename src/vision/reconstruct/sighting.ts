import type { Size } from '../../combat/rules/tables';
import { centreOf, pointBody } from '../../geometry/body';
import { type Camera, dropToFloor, rayThrough } from '../../geometry/camera';
import { BEARINGS } from '../../geometry/compass';
import type { CameraEstimate } from '../../geometry/uncertainty';
import { type Cm, cm, type FloorPoint, floorPoint, type ImagePoint, raise, toRadians } from '../../geometry/units';
import { normalise } from '../../geometry/vector';
import { type Refusal, refuse } from '../calibrate/calibration';
import type { Kind, Outline } from '../segment/outline';
import { type FittedBody, fitBody, standingAt } from './fit';
import { footingsOn, type Hill, KNOWN_HEIGHT_DEVIATION_CM } from './hill';
import { kindOf, suggestSize } from './kind';
import type { View } from './view';

/** A toy or a spot on the floor, in table coordinates. Plain data, so that it can cross to and from a worker. */
export interface Sighting {
  readonly kind: Kind | 'point';
  readonly body: FittedBody;
  readonly size: Size;
  /** The camera that last saw it, and its outline in that camera's picture. A point has no outline. */
  readonly estimate: CameraEstimate;
  readonly outline: Outline | null;
  readonly views: readonly View[];
  /** What it stands on: a hill, or a height in centimetres, which is 0 for the floor. */
  readonly ground: Hill | Cm;
  /** A point under a tap that found no toy, until the players say that they meant the floor. */
  readonly unconfirmed?: boolean;
}

/** At 2° below the horizon one pixel is already a hand's width of floor. */
const LEAST_FALL = Math.sin(toRadians(2));

function whyUnmeasurable(camera: Camera, tap: ImagePoint, baseCm: number): Refusal | null {
  if (baseCm >= camera.position.z) {
    const heights = `${Math.round(baseCm)} cm is above the camera, at ${Math.round(camera.position.z)} cm`;
    return refuse('bad-argument', `A height of ${heights}: give it in centimetres, or hold the phone higher.`);
  }
  if (-normalise(rayThrough(camera, tap)).z >= LEAST_FALL) return null;
  return refuse('bad-argument', 'That spot is above the horizon, so it is not on the floor: choose a lower one.');
}

export function pointAt(estimate: CameraEstimate, place: FloorPoint, baseCm = cm(0)): Sighting {
  const body = {
    ...pointBody(raise(place, baseCm)),
    edgeDeviationsCm: BEARINGS.map(() => 0),
    heightDeviationCm: cm(0),
    baseDeviationCm: cm(0),
  };
  return { kind: 'point', body, size: 'figure', estimate, outline: null, views: [], ground: baseCm };
}

/** The spot on the floor under a pixel. */
export function sightPoint(estimate: CameraEstimate, tap: ImagePoint, baseCm = cm(0)): Sighting | Refusal {
  const refusal = whyUnmeasurable(estimate.camera, tap, baseCm);
  return refusal ?? pointAt(estimate, dropToFloor(estimate.camera, tap, baseCm) as FloorPoint, baseCm);
}

/** Fits a body to every view of a thing. The last view is the newest, and `outline` belongs to it. */
export function sightingFrom(outline: Outline, views: readonly View[], ground: Hill | Cm): Sighting {
  const { estimate } = views[views.length - 1];
  const footings = typeof ground === 'number' ? standingAt(ground) : footingsOn(ground);
  const asToy = fitBody(views, footings);
  const kind = kindOf(outline, asToy, estimate.camera);
  const body = kind === 'unit' ? asToy : fitBody(views, footings, kind);
  return { kind, body, size: suggestSize(body), estimate, outline, views, ground };
}

/** The same toy standing on something else, as when the players have said how high its hill is. */
export function standOn(sighting: Sighting, ground: Hill | Cm): Sighting {
  return sighting.outline ? sightingFrom(sighting.outline, sighting.views, ground) : sighting;
}

/** The hill whose height must be known before this toy's band can be trusted, if there is one. */
export const unmeasuredHill = ({ ground, body }: Sighting): Hill | null =>
  typeof ground !== 'number' && body.baseDeviationCm > KNOWN_HEIGHT_DEVIATION_CM ? ground : null;

/** Dragged by hand until its centre is at `place`. The players have decided, so its views no longer speak. */
export function moveSighting(sighting: Sighting, place: FloorPoint): Sighting {
  const centre = centreOf(sighting.body);
  const footprint = sighting.body.footprint.map(({ x, y }) =>
    floorPoint(x + place.x - centre.x, y + place.y - centre.y),
  );
  return { ...sighting, body: { ...sighting.body, footprint }, outline: null, views: [], unconfirmed: false };
}
