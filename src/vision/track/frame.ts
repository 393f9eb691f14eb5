import { type Camera, dropToFloor, isInView, type PictureSize, transfer } from '../../geometry/camera';
import { type ImagePoint, imagePoint } from '../../geometry/units';
import type { Colour } from '../image/colour';
import type { Picture } from '../image/picture';
import { Pyramid } from '../image/pyramid';
import { shrink } from '../image/shrink';

/** One camera frame, reduced to what the tracker works on. It shares no memory with the picture. */
export interface Frame {
  /** The size of the full picture. */
  readonly width: number;
  readonly height: number;
  /** How many of the picture's pixels one of `small`'s spans. */
  readonly scale: number;
  readonly small: Picture;
  readonly pyramid: Pyramid;
}

/** A frame, and the camera that took it. */
export interface Keyframe {
  readonly frame: Frame;
  readonly camera: Camera;
}

/** A keyframe, and how much brighter each channel is than in the first frame. */
export interface LitKeyframe extends Keyframe {
  readonly light: Colour;
}

/** At this length in pixels, a 1 cm part is still 3 pixels wide from a chair. */
const WORKING_LENGTH_PX = 640;
export const LEVEL_COUNT = 4;

/** A frame of the same size as `like`, that shows `small`. */
export const frameShowing = ({ width, height, scale }: Omit<Frame, 'small' | 'pyramid'>, small: Picture): Frame => ({
  width,
  height,
  scale,
  small,
  pyramid: new Pyramid(small),
});

export const frameScaleOf = ({ width, height }: PictureSize): number =>
  Math.max(1, Math.round(Math.max(width, height) / WORKING_LENGTH_PX));

export function frameOf(picture: Picture): Frame {
  const { width, height } = picture;
  const scale = frameScaleOf(picture);
  return frameShowing({ width, height, scale }, shrink(picture, scale));
}

const coarseFrames = new WeakMap<Frame, Frame>();

/** The same frame with a quarter of the pixels: enough to see hands by. */
export function coarser(frame: Frame): Frame {
  const coarse = coarseFrames.get(frame) ?? frameShowing({ ...frame, scale: 2 * frame.scale }, shrink(frame.small, 2));
  coarseFrames.set(frame, coarse);
  return coarse;
}

const SAMPLE_SHARES = [0.04, 0.17, 0.3, 0.43, 0.57, 0.7, 0.83, 0.96];

/** Pixels spread evenly over the part of a picture that shows the floor. */
const floorSamples = (camera: Camera): ImagePoint[] =>
  SAMPLE_SHARES.flatMap((down) =>
    SAMPLE_SHARES.map((across) => imagePoint(across * camera.width, down * camera.height)),
  ).filter((pixel) => dropToFloor(camera, pixel) !== null);

/** The share of the floor in `camera`'s view that at least one of `others` sees too. */
export function shareSeenBy(camera: Camera, others: readonly Camera[]): number {
  const samples = floorSamples(camera);
  const seen = samples.filter((pixel) => others.some((other) => isInView(other, transfer(camera, other, pixel))));
  return seen.length / Math.max(1, samples.length);
}

/** The furthest that the floor moves in the picture between two cameras, in pixels. */
export const flowBetween = (from: Camera, to: Camera): number =>
  Math.max(
    ...floorSamples(from).map((pixel) => {
      const moved = transfer(from, to, pixel);
      return moved ? Math.hypot(moved.x - pixel.x, moved.y - pixel.y) : Number.POSITIVE_INFINITY;
    }),
  );
