// The first reading of the reference fixes the table's coordinates, and from then on the floor itself holds them.
// Later readings sharpen the camera while they agree with the floor. One that does not has been kicked or picked up.

import { type Camera, dropToFloor, intrinsicsOf, project } from '../../../geometry/camera';
import { type CameraEstimate, deviationOf, nudgeCamera, stepBetween } from '../../../geometry/uncertainty';
import { type FloorPoint, type ImagePoint, imagePoint, raise } from '../../../geometry/units';
import { distance2, distance3 } from '../../../geometry/vector';
import { type Calibration, isRefusal, type Placement, type Refusal, refuse } from '../../calibrate/calibration';
import { AT_ORIGIN, placementOnto } from '../../calibrate/placement';
import { cameraWithin } from '../../calibrate/table-frame';
import { type Frame, flowBetween, type Keyframe, shareSeenBy } from '../frame';
import { type Alignment, align, isUnmoved } from './align';
import { link, placeDeviation } from './link';

interface PosedKeyframe extends Keyframe, CameraEstimate {}

/** The last reading of the reference, and where its own coordinates and its outline lie in the table's. */
interface Reference {
  readonly reading: Calibration;
  readonly anchor: Placement;
  readonly outlines: readonly (readonly FloorPoint[])[];
}

export const LOST = refuse(
  'no-reference',
  'The camera has lost its place: point it at the sheet, or back where it was.',
);

/** A keyframe serves until the floor has moved by this share of the picture's long side, or few patches match. */
const MOST_FLOW_SHARE = 0.2;
const WORN_SHARE = 0.45;
/** Less movement than this, in pixels, is noise: a propped phone keeps exactly one camera. */
const STILL_PX = 0.5;
/** No hand holds a phone that still for this many frames. */
const PROPPED_FRAMES = 2;
/** Two keyframes show the same when they share this much floor from within this share of their height. */
const SAME_VIEW_SHARE = 0.8;
const SAME_SPOT_SHARE = 0.25;
/** About 30 MB, and enough for a room. */
const MOST_KEYFRAMES = 24;
/** A reference that is this far, in centimetres, plus a few deviations, from where the floor puts it has moved. */
const MOVED_CM = 0.25;
const MOVED_SIGMAS = 3;
/** Readings err alike, so one that is this many times vaguer than the floor's camera adds nothing, and the reverse. */
const SURER = 2;

const dropAll = (camera: Camera, pixels: readonly ImagePoint[]): FloorPoint[] =>
  pixels.flatMap((pixel) => dropToFloor(camera, pixel) ?? []);

/** Cameras are compared by their uncertainty this far down the picture, where the toys usually are. */
const JUDGED_ROW_SHARE = 0.6;

const uncertaintyOf = (estimate: CameraEstimate): number =>
  placeDeviation(estimate, imagePoint(estimate.camera.width / 2, JUDGED_ROW_SHARE * estimate.camera.height));

function isZoomed(before: CameraEstimate, after: CameraEstimate): boolean {
  const deviationsPx = [before, after].map((estimate) => deviationOf(estimate, ({ focalPx }) => focalPx));
  return Math.abs(after.camera.focalPx - before.camera.focalPx) > MOVED_SIGMAS * Math.hypot(...deviationsPx);
}

const showSame = (first: Camera, second: Camera): boolean =>
  distance3(first.position, second.position) < SAME_SPOT_SHARE * first.position.z &&
  shareSeenBy(first, [second]) >= SAME_VIEW_SHARE;

/** The same pose for a picture of another shape, as when the phone is turned on its side. */
function reshaped(camera: Camera, { width, height }: Frame): Camera {
  const zoom = Math.max(width, height) / Math.max(camera.width, camera.height);
  return { ...camera, width, height, focalPx: zoom * camera.focalPx };
}

export class PoseTracker {
  /** Set by `follow` when it has learned better: the same frame's camera as it would have been without that. */
  superseded: Camera | null = null;
  /** Set by `follow` when the floor was not known again, and the reference alone has placed the camera. */
  relocalised = false;
  /** The one in use comes first. */
  private keyframes: PosedKeyframe[] = [];
  private reference: Reference | null = null;
  private last: Camera | null = null;
  /** How the camera moved between the last two frames, in the order of `CAMERA_PARAMETERS`. */
  private step?: readonly number[];
  private share?: number;
  private searches = 0;
  private restingFrames = 0;

  /**
   * The frame's camera, in the table coordinates of the first reading. `reading` is what `calibrate` made of this same
   * frame, if it was asked; give it the result's `sheets` as its hint. Refuses before the first reading, and when lost.
   */
  follow(frame: Frame, reading: Calibration | Refusal | null): Calibration | Refusal {
    [this.superseded, this.relocalised] = [null, false];
    const read = reading && !isRefusal(reading) ? reading : null;
    const [keyframe] = this.keyframes;
    const propped = !read && keyframe?.camera === this.last && isUnmoved(keyframe, frame);
    const alignment = propped ? null : this.alignToKeyframe(frame);
    const found = alignment ? this.carry(frame, alignment, read) : read && this.restart(frame, read);
    const estimate = propped ? keyframe : found;
    if (!estimate || !this.reference) return !this.reference && reading && isRefusal(reading) ? reading : LOST;
    this.step = alignment && this.last ? stepBetween(this.last, alignment.camera).slice(0, 6) : undefined;
    this.last = estimate.camera;
    const { reading: known, outlines } = this.reference;
    const regions = outlines
      .map((outline) => outline.map((corner) => project(estimate.camera, raise(corner, 0))))
      .filter((region): region is ImagePoint[] => !region.includes(null));
    const carried = read ?? { ...known, regions, ticks: [], focalReading: undefined };
    return { ...carried, camera: estimate.camera, covariance: estimate.covariance, newFrame: false };
  }

  /** Tries the keyframe in use. While lost, each frame tries one of the others as well. */
  private alignToKeyframe(frame: Frame): Alignment | null {
    const [current] = this.keyframes;
    if (!current || !this.last) return null;
    const guess = reshaped(this.last, frame);
    const alignment = align(current, frame, guess, this.step && nudgeCamera(guess, this.step), this.share);
    this.share = alignment?.share;
    if (alignment) return alignment;
    const other = this.keyframes[this.searches++ % this.keyframes.length];
    const found = align(other, frame, reshaped(other.camera, frame));
    if (found) this.use(other);
    return found;
  }

  private carry(frame: Frame, alignment: Alignment, reading: Calibration | null): CameraEstimate {
    const [keyframe] = this.keyframes;
    const sameShape = frame.width === keyframe.frame.width && frame.height === keyframe.frame.height;
    const flowPx = flowBetween(keyframe.camera, alignment.camera);
    const camera = sameShape && flowPx < STILL_PX ? keyframe.camera : alignment.camera;
    const carried = { camera, covariance: keyframe.covariance };
    const agreed = reading && this.placeReference(reading, carried);
    // The floor alone takes a zoom for a step forwards. The toys were placed before it, so they need no correction.
    if (agreed && isZoomed(carried, agreed)) return this.use({ ...agreed, frame });
    const vagueness = agreed ? uncertaintyOf(agreed) / uncertaintyOf(carried) : Number.POSITIVE_INFINITY;
    const moved = flowPx > MOST_FLOW_SHARE * Math.max(frame.width, frame.height);
    // A phone that has been bumped, and is propped again, gets a keyframe of its own.
    const restless = !this.last || camera === keyframe.camera || flowBetween(this.last, camera) > STILL_PX;
    this.restingFrames = restless ? 0 : this.restingFrames + 1;
    const serves = !moved && sameShape && alignment.share > WORN_SHARE && this.restingFrames < PROPPED_FRAMES;
    if (serves && vagueness > 1 / SURER) return carried;
    this.superseded = camera;
    const zoomed = camera.focalPx !== keyframe.camera.focalPx;
    const linked = zoomed ? carried : link(keyframe, alignment, agreed && vagueness < SURER ? agreed : undefined);
    return this.use((moved && this.revisit(frame, linked)) || { ...linked, frame });
  }

  /** Back on floor that an earlier keyframe knew better, the drift since then is undone. */
  private revisit(frame: Frame, estimate: CameraEstimate): PosedKeyframe | null {
    const known = this.keyframes.slice(1).find(({ camera }) => showSame(estimate.camera, camera));
    if (!known || known.frame.width !== frame.width || uncertaintyOf(known) >= uncertaintyOf(estimate)) return null;
    const alignment = align(known, frame, { ...estimate.camera, ...intrinsicsOf(known.camera) });
    return alignment && { ...link(known, alignment), frame };
  }

  /** With no floor to go by, a sheet or a marker is taken to lie where it last did. A tape has no fixed origin. */
  private restart(frame: Frame, reading: Calibration): CameraEstimate | null {
    const recognisable = reading.kind === 'marker' || (reading.sheets !== undefined && !reading.newFrame);
    if (this.reference && !recognisable) return null;
    this.relocalised = this.reference !== null;
    const anchor = this.reference?.anchor ?? AT_ORIGIN;
    const estimate = cameraWithin(anchor, reading);
    this.reference = { reading, anchor, outlines: reading.regions.map((region) => dropAll(estimate.camera, region)) };
    return this.use({ ...estimate, frame });
  }

  /** Notes where the reference lies. Gives the reading in table coordinates, unless the reference has moved. */
  private placeReference(reading: Calibration, carried: CameraEstimate): CameraEstimate | null {
    const anchor = this.reference?.anchor ?? AT_ORIGIN;
    const placed = cameraWithin(anchor, reading);
    const corners = reading.regions
      .flat()
      .filter((pixel) => dropToFloor(carried.camera, pixel) && dropToFloor(reading.camera, pixel));
    if (corners.length === 0) return null;
    const [byFloor, byReading] = [carried, placed].map(({ camera }) => dropAll(camera, corners));
    const allowedCm = MOVED_CM + MOVED_SIGMAS * placeDeviation(carried, corners[0]);
    const stayed = byFloor.every((corner, index) => distance2(corner, byReading[index]) < allowedCm);
    this.reference = {
      reading,
      anchor: stayed ? anchor : placementOnto(dropAll(reading.camera, corners), byFloor),
      outlines: reading.regions.map((region) => dropAll(carried.camera, region)),
    };
    return stayed ? placed : null;
  }

  private use(keyframe: PosedKeyframe): PosedKeyframe {
    const others = this.keyframes.filter(
      ({ camera }) => !showSame(keyframe.camera, camera) && camera !== keyframe.camera,
    );
    this.keyframes = [keyframe, ...others].slice(0, MOST_KEYFRAMES);
    return keyframe;
  }
}
