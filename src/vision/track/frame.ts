import { type Camera, dropToFloor, isInView, project } from '../../geometry/camera';
import { type ImagePoint, imagePoint, raise, type Vec2 } from '../../geometry/units';
import { type GreyPicture, type Picture, toGrey } from '../runtime/picture';

/** One camera frame, reduced to what the tracker works on. It shares no memory with the picture. */
export interface Frame {
  /** The size of the full picture. */
  readonly width: number;
  readonly height: number;
  /** How many of the picture's pixels one of `small`'s spans. */
  readonly scale: number;
  readonly small: Picture;
  /** `small` in grey, then halved again and again. */
  readonly levels: readonly GreyPicture[];
}

/** A frame, and the camera that took it. */
export interface Shot {
  readonly frame: Frame;
  readonly camera: Camera;
}

/** At this length in pixels, a 1 cm part is still 3 pixels wide from a chair. */
const WORKING_LENGTH_PX = 640;
export const LEVEL_COUNT = 4;
export const RED_BLUE = 0xff00ff;
export const GREEN = 0xff00;
export const OPAQUE = 0xff << 24;

export function wordsOf({ data }: Picture): Int32Array {
  const aligned = data.byteOffset % 4 === 0 ? data : data.slice();
  return new Int32Array(aligned.buffer, aligned.byteOffset, aligned.length / 4);
}

/** `shrink` for the commonest case, three times as fast. */
function shrinkByTwo(picture: Picture): Picture {
  const [wide, width, height] = [picture.width, picture.width >> 1, picture.height >> 1];
  const source = wordsOf(picture);
  const words = new Int32Array(width * height);
  for (let y = 0, to = 0; y < height; y++) {
    for (let at = 2 * y * wide, end = to + width; to < end; at += 2) {
      const first = source[at];
      const second = source[at + 1];
      const third = source[at + wide];
      const fourth = source[at + wide + 1];
      const redBlue = (first & RED_BLUE) + (second & RED_BLUE) + (third & RED_BLUE) + (fourth & RED_BLUE) + 0x20002;
      const green = (first & GREEN) + (second & GREEN) + (third & GREEN) + (fourth & GREEN) + 0x200;
      words[to++] = ((redBlue >> 2) & RED_BLUE) | ((green >> 2) & GREEN) | OPAQUE;
    }
  }
  return { width, height, data: new Uint8ClampedArray(words.buffer) };
}

/** Averages blocks of `scale` pixels square, two channels at a time. A block of 16 squared still fits in 16 bits. */
function shrink(picture: Picture, scale: number): Picture {
  if (scale === 2) return shrinkByTwo(picture);
  const width = Math.floor(picture.width / scale);
  const height = Math.floor(picture.height / scale);
  const source = wordsOf(picture);
  const data = new Uint8ClampedArray(4 * width * height);
  const share = 1 / (scale * scale);
  for (let y = 0, byte = 0; y < height; y++) {
    for (let x = 0; x < width; x++, byte += 4) {
      let redBlue = 0;
      let green = 0;
      for (let row = 0, start = scale * (y * picture.width + x); row < scale; row++, start += picture.width) {
        for (let at = start; at < start + scale; at++) {
          redBlue += source[at] & RED_BLUE;
          green += (source[at] >> 8) & 0xff;
        }
      }
      data[byte] = ((redBlue & 0xffff) * share + 0.5) | 0;
      data[byte + 1] = (green * share + 0.5) | 0;
      data[byte + 2] = ((redBlue >>> 16) * share + 0.5) | 0;
      data[byte + 3] = 255;
    }
  }
  return { width, height, data };
}

function halve({ width: wide, height: high, grey: source }: GreyPicture): GreyPicture {
  const width = wide >> 1;
  const height = high >> 1;
  const grey = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0, at = 2 * y * wide; x < width; x++, at += 2) {
      grey[y * width + x] = (source[at] + source[at + 1] + source[at + wide] + source[at + wide + 1] + 2) >> 2;
    }
  }
  return { width, height, grey };
}

/** A frame of the same size as `like`, that shows `small`. */
export function frameShowing(like: Pick<Frame, 'width' | 'height' | 'scale'>, small: Picture): Frame {
  const levels = [toGrey(small)];
  while (levels.length < LEVEL_COUNT) levels.push(halve(levels[levels.length - 1]));
  return { width: like.width, height: like.height, scale: like.scale, small, levels };
}

export const frameScaleOf = ({ width, height }: Pick<Picture, 'width' | 'height'>): number =>
  Math.max(1, Math.round(Math.max(width, height) / WORKING_LENGTH_PX));

export function frameOf(picture: Picture): Frame {
  const { width, height } = picture;
  const scale = frameScaleOf(picture);
  return frameShowing({ width, height, scale }, shrink(picture, scale));
}

const coarseFrames = new WeakMap<Frame, Frame>();

/** The same frame with a quarter of the pixels: enough to see hands by, but not to align. */
export function coarser(frame: Frame): Frame {
  const coarse = coarseFrames.get(frame) ?? {
    ...frame,
    scale: 2 * frame.scale,
    small: shrinkByTwo(frame.small),
    levels: [],
  };
  coarseFrames.set(frame, coarse);
  return coarse;
}

/** From the full picture's pixels to those of one that is `scale` times smaller, and back. */
export const reduced = ({ x, y }: Vec2, scale: number): Vec2 => ({
  x: (x + 0.5) / scale - 0.5,
  y: (y + 0.5) / scale - 0.5,
});
export const enlarged = ({ x, y }: Vec2, scale: number): ImagePoint =>
  imagePoint((x + 0.5) * scale - 0.5, (y + 0.5) * scale - 0.5);

/** Where `to` sees the spot that `from` sees at `pixel`, on the level plane at `heightCm`. */
export function transfer(from: Camera, to: Camera, pixel: ImagePoint, heightCm = 0): ImagePoint | null {
  const place = dropToFloor(from, pixel, heightCm);
  return place && project(to, raise(place, heightCm));
}

const SAMPLE_SHARES = [0.04, 0.17, 0.3, 0.43, 0.57, 0.7, 0.83, 0.96];

/** Pixels spread evenly over the part of a picture that shows the floor. */
export const floorSamples = (camera: Camera): ImagePoint[] =>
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
