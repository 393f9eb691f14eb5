import {
  type FloorPoint,
  floorPoint,
  type ImagePoint,
  imagePoint,
  raise,
  type TablePoint,
  type Vec2,
  type Vec3,
} from './units';
import { cross, type Mat3, multiply, normalise, rotationAbout, subtract, transform, transpose, vec3 } from './vector';

/** In pixels. */
export interface PictureSize {
  readonly width: number;
  readonly height: number;
}

/** A pinhole with one radial distortion term. */
export interface Lens extends PictureSize {
  readonly focalPx: number;
  readonly k1: number;
  /** The principal point's offset from the picture's centre, as shares of the long side. A crop moves it. */
  readonly shiftX: number;
  readonly shiftY: number;
}

export interface Camera extends Lens {
  /** From table axes to camera axes: x right, y down, z forward. */
  readonly rotation: Mat3;
  readonly position: TablePoint;
}

/** Enough fixed-point steps to undo a phone's mild distortion to a thousandth of a pixel. */
const UNDISTORT_STEPS = 6;

export const idealLens = ({ width, height }: PictureSize, focalPx: number): Lens => ({
  width,
  height,
  focalPx,
  k1: 0,
  shiftX: 0,
  shiftY: 0,
});

export const intrinsicsOf = ({ focalPx, k1, shiftX, shiftY }: Lens): Omit<Lens, keyof PictureSize> => ({
  focalPx,
  k1,
  shiftX,
  shiftY,
});

const principalX = ({ width, height, shiftX }: Lens): number => (width - 1) / 2 + shiftX * Math.max(width, height);
const principalY = ({ width, height, shiftY }: Lens): number => (height - 1) / 2 + shiftY * Math.max(width, height);

export const isInView = ({ width, height }: PictureSize, pixel: Vec2 | null, marginPx = 0): boolean =>
  pixel !== null && Math.min(pixel.x, pixel.y, width - 1 - pixel.x, height - 1 - pixel.y) >= marginPx;

/** Where a direction in camera axes appears, or null if the lens cannot see it. */
function pixelOf(lens: Lens, direction: Vec3): ImagePoint | null {
  if (direction.z <= 0) return null;
  const x = direction.x / direction.z;
  const y = direction.y / direction.z;
  const bend = lens.k1 * (x * x + y * y);
  // Beyond this, barrel distortion would fold far-off points back into the picture.
  if (bend < -1 / 3) return null;
  const zoom = lens.focalPx * (1 + bend);
  return imagePoint(zoom * x + principalX(lens), zoom * y + principalY(lens));
}

/** The direction that a pixel looks in, in camera axes, with z = 1. */
export function directionOf(lens: Lens, pixel: ImagePoint): Vec3 {
  const x = (pixel.x - principalX(lens)) / lens.focalPx;
  const y = (pixel.y - principalY(lens)) / lens.focalPx;
  let shrink = 1;
  for (let step = 0; step < UNDISTORT_STEPS; step++) shrink = 1 / (1 + lens.k1 * (x * x + y * y) * shrink * shrink);
  return vec3(x * shrink, y * shrink, 1);
}

export const project = (camera: Camera, point: TablePoint): ImagePoint | null =>
  pixelOf(camera, transform(camera.rotation, subtract(point, camera.position)));

/** The direction that a pixel looks in, in table axes. Not of unit length. */
export const rayThrough = (camera: Camera, pixel: ImagePoint): Vec3 =>
  transform(transpose(camera.rotation), directionOf(camera, pixel));

/** Where a pixel's ray meets the level plane at `heightCm`, or null if it never comes down to it. */
export function dropToFloor(camera: Camera, pixel: ImagePoint, heightCm = 0): FloorPoint | null {
  const ray = rayThrough(camera, pixel);
  const reach = (heightCm - camera.position.z) / ray.z;
  if (ray.z >= 0 || reach <= 0) return null;
  return floorPoint(camera.position.x + reach * ray.x, camera.position.y + reach * ray.y);
}

/** Where `to` sees the spot that `from` sees at `pixel`, on the level plane at `heightCm`. */
export function transfer(from: Camera, to: Camera, pixel: ImagePoint, heightCm = 0): ImagePoint | null {
  const place = dropToFloor(from, pixel, heightCm);
  return place && project(to, raise(place, heightCm));
}

/** Down, in camera axes: what the phone's accelerometer gives. */
export const gravityOf = (camera: Camera): Vec3 => transform(camera.rotation, vec3(0, 0, -1));

/** How many pixels a centimetre spans at `point`, across the line of sight. */
export const pixelsPerCmAt = (camera: Camera, point: TablePoint): number =>
  camera.focalPx / transform(camera.rotation, subtract(point, camera.position)).z;

/** A camera aimed at `target`, level but for `rollRadians`. Looking straight down, its top is towards +y. */
export function lookAt(lens: Lens, position: TablePoint, target: TablePoint, rollRadians = 0): Camera {
  const forward = normalise(subtract(target, position));
  const straightDown = forward.x === 0 && forward.y === 0;
  const right = straightDown ? vec3(1, 0, 0) : normalise(cross(forward, vec3(0, 0, 1)));
  const rotation = multiply(rotationAbout(vec3(0, 0, rollRadians)), [right, cross(forward, right), forward]);
  return { width: lens.width, height: lens.height, ...intrinsicsOf(lens), rotation, position };
}
