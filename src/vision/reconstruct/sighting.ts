import { centreOf, pointBody } from '../../geometry/body';
import { type Camera, dropToFloor, rayThrough } from '../../geometry/camera';
import { BEARINGS } from '../../geometry/compass';
import type { CameraEstimate } from '../../geometry/uncertainty';
import {
  type Cm,
  cm,
  type FloorPoint,
  floorPoint,
  type ImagePoint,
  raise,
  tablePoint,
  toRadians,
  type Vec2,
} from '../../geometry/units';
import { normalise } from '../../geometry/vector';
import { type Refusal, refuse } from '../calibrate/calibration';
import type { Kind, Outline, Taps } from '../segment/outline';
import { type FittedBody, fitBody, standingAt } from './fit';
import { footingsOn, type Hill, KNOWN_HEIGHT_DEVIATION_CM, withHeight } from './hill';
import { kindOf } from './kind';
import { guessSize, type SizeGuess } from './size-model';
import type { View } from './view';

/** What the players have said about a toy. It outlasts the tap, and is applied whenever the toy is measured again. */
export interface Corrections {
  /** The taps of a mended outline, in the picture of the sighting's camera. */
  readonly taps?: Taps;
  readonly isHeightGiven?: boolean;
  /** The standard deviation of a height that was chosen by picture. */
  readonly roughnessCm?: number;
  /** Its body is where the players put it, and no longer under its outline. */
  readonly isDragged?: boolean;
}

/** A toy or a spot on the floor, in table coordinates. Plain data, so that it can cross to and from a worker. */
export interface Sighting extends SizeGuess {
  readonly kind: Kind | 'point';
  readonly body: FittedBody;
  /** The camera that last saw it, and its outline in that camera's picture. A point has no outline. */
  readonly estimate: CameraEstimate;
  readonly outline: Outline | null;
  readonly views: readonly View[];
  /** What it stands on: a hill, or a height in centimetres, which is 0 for the floor. */
  readonly ground: Hill | Cm;
  /** A point under a tap that found no toy, until the players say that they meant the floor. */
  readonly unconfirmed?: boolean;
  readonly corrections?: Corrections;
  /** The time of the live frame that its outline is of. */
  readonly timeS?: number;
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

function fitted(outline: Outline, views: readonly View[], ground: Hill | Cm): Omit<Sighting, 'size'> {
  const { estimate } = views[views.length - 1];
  const footings = typeof ground === 'number' ? standingAt(ground) : footingsOn(ground);
  const asToy = fitBody(views, footings);
  const kind = kindOf(outline, asToy, estimate.camera);
  const body = kind === 'unit' ? asToy : fitBody(views, footings, kind);
  return { kind, body, estimate, outline, views, ground };
}

/** Fits a body to every view of a thing. The last view is the newest, and `outline` belongs to it. */
export function sightingFrom(outline: Outline, views: readonly View[], ground: Hill | Cm): Sighting {
  const thing = fitted(outline, views, ground);
  return { ...thing, ...guessSize(views, thing.body) };
}

/** The same toy standing on something else. It is fitted to its views again, which undoes a drag. It keeps its size, so the page needs no size model. */
export function standOn<Seen extends Sighting>(sighting: Seen, ground: Hill | Cm): Seen {
  const { outline, views, corrections } = sighting;
  if (!outline) return sighting;
  return {
    ...sighting,
    ...fitted(outline, views, ground),
    corrections: corrections && { ...corrections, isDragged: false },
  };
}

/** The players' word on the height of what a toy stands on. One that was chosen by picture is rough. */
export function givenHeight<Seen extends Sighting>(sighting: Seen, heightCm: Cm, roughnessCm = 0): Seen {
  const { ground } = sighting;
  const lifted = standOn(
    sighting,
    typeof ground === 'number' || heightCm === 0 ? heightCm : withHeight(ground, heightCm, roughnessCm),
  );
  return { ...lifted, corrections: { ...lifted.corrections, isHeightGiven: true, roughnessCm } };
}

/** The hill whose height must be known before this toy's band can be trusted, if there is one. */
export const unmeasuredHill = ({ ground, body }: Sighting): Hill | null =>
  typeof ground !== 'number' && body.baseDeviationCm > KNOWN_HEIGHT_DEVIATION_CM ? ground : null;

const shiftedBody = (body: FittedBody, by: Vec2): FittedBody => ({
  ...body,
  footprint: body.footprint.map(({ x, y }) => floorPoint(x + by.x, y + by.y)),
});

/** Dragged by hand until its centre is at `place`. */
export function moveSighting(sighting: Sighting, place: Vec2): Sighting {
  const { x, y } = centreOf(sighting.body);
  const body = shiftedBody(sighting.body, { x: place.x - x, y: place.y - y });
  return {
    ...sighting,
    body,
    unconfirmed: false,
    timeS: undefined,
    corrections: { ...sighting.corrections, isDragged: true },
  };
}

/** The same thing, and every camera that saw it, slid along the floor. */
export function slideSighting(sighting: Sighting, by: Vec2): Sighting {
  const shifted = ({ camera, covariance, isDisputed }: CameraEstimate): CameraEstimate => {
    const { x, y, z } = camera.position;
    return { camera: { ...camera, position: tablePoint(x + by.x, y + by.y, z) }, covariance, isDisputed };
  };
  const views = sighting.views.map((view) => ({ ...view, estimate: shifted(view.estimate) }));
  return {
    ...sighting,
    body: shiftedBody(sighting.body, by),
    estimate: shifted(sighting.estimate),
    views,
    timeS: undefined,
  };
}

/** The outline that a thing's body lies under, if any. */
export const outlineOver = ({ outline, corrections }: Sighting): Outline | null =>
  corrections?.isDragged ? null : outline;
