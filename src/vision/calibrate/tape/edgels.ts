import type { Picture } from '../../runtime/picture';

/** The pixels that lie on an edge. Each array has an entry for every pixel. */
export interface Edgels {
  readonly width: number;
  readonly height: number;
  /** Levels of 255 per pixel; 0 where there is no edge. */
  readonly strength: Float32Array;
  /** The unit normal, of either sign. */
  readonly normalX: Float32Array;
  readonly normalY: Float32Array;
  /** How far along its normal the edge is from the pixel's centre. */
  readonly offset: Float32Array;
  /** The edge pixels, strongest first. */
  readonly order: Uint32Array;
}

/** In levels per pixel: just above the noise of a dim picture that has been halved. */
const LEAST_STRENGTH = 2.5;
const SOBEL_GAIN = 8;

/** Brightness, and blue against yellow: a yellow tape on pale wood differs only in the second. */
function planesOf({ width, height, data }: Picture): Int16Array[] {
  const brightness = new Int16Array(width * height);
  const yellowness = new Int16Array(width * height);
  for (let pixel = 0, byte = 0; pixel < brightness.length; pixel++, byte += 4) {
    brightness[pixel] = (data[byte] + 2 * data[byte + 1] + data[byte + 2]) >> 2;
    yellowness[pixel] = ((data[byte] + data[byte + 1]) >> 1) - data[byte + 2];
  }
  return [brightness, yellowness];
}

/** Sobel's gradient of whichever plane changes most. */
function gradientsOf(picture: Picture): { size: Float32Array; normalX: Float32Array; normalY: Float32Array } {
  const { width, height } = picture;
  const [size, normalX, normalY] = [0, 1, 2].map(() => new Float32Array(width * height));
  for (const plane of planesOf(picture)) {
    for (let row = 1; row < height - 1; row++) {
      for (let at = row * width + 1; at < (row + 1) * width - 1; at++) {
        const falling = plane[at + width + 1] - plane[at - width - 1];
        const rising = plane[at - width + 1] - plane[at + width - 1];
        const acrossX = falling + rising + 2 * (plane[at + 1] - plane[at - 1]);
        const acrossY = falling - rising + 2 * (plane[at + width] - plane[at - width]);
        const length = Math.sqrt(acrossX * acrossX + acrossY * acrossY);
        if (length <= size[at] * SOBEL_GAIN) continue;
        size[at] = length / SOBEL_GAIN;
        normalX[at] = acrossX / length;
        normalY[at] = acrossY / length;
      }
    }
  }
  return { size, normalX, normalY };
}

/** A counting sort on whole levels, which is all the order that seeding needs. */
function strongestFirst(strength: Float32Array): Uint32Array {
  const rankOf = (value: number): number => 255 - Math.min(255, Math.floor(value));
  const starts = new Uint32Array(257);
  for (let at = 0; at < strength.length; at++) if (strength[at] > 0) starts[rankOf(strength[at]) + 1]++;
  for (let rank = 1; rank < starts.length; rank++) starts[rank] += starts[rank - 1];
  const order = new Uint32Array(starts[256]);
  for (let at = 0; at < strength.length; at++) if (strength[at] > 0) order[starts[rankOf(strength[at])]++] = at;
  return order;
}

export function findEdgels(picture: Picture): Edgels {
  const { width, height } = picture;
  const { size, normalX, normalY } = gradientsOf(picture);
  const strength = new Float32Array(size.length);
  const offset = new Float32Array(size.length);
  for (let at = width; at < size.length - width; at++) {
    if (size[at] < LEAST_STRENGTH) continue;
    const sideways = Math.abs(normalX[at]) > Math.abs(normalY[at]);
    const before = size[at - (sideways ? 1 : width)];
    const after = size[at + (sideways ? 1 : width)];
    if (size[at] <= before || size[at] < after) continue;
    strength[at] = size[at];
    offset[at] = ((after - before) / (2 * (2 * size[at] - before - after))) * (sideways ? normalX[at] : normalY[at]);
  }
  return { width, height, strength, normalX, normalY, offset, order: strongestFirst(strength) };
}
