import { type Picture, wordsOf } from '../../../image/picture';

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
  /** Edge pixels to grow lines from, strongest first. */
  readonly seeds: Uint32Array;
}

/** In levels per pixel: just above the noise of a dim picture that has been halved. */
const LEAST_STRENGTH = 2.5;
const SOBEL_GAIN = 8;
/** Every line that is long enough crosses a grid this fine several times, so only pixels on it need be seeds. */
const SEED_GRID = 8;

const rankOf = (strength: number): number => 255 - Math.min(255, strength | 0);

/** Brightness, and blue against yellow: a yellow tape on pale wood differs only in the second. */
function planesOf(picture: Picture): [Int16Array, Int16Array] {
  const words = wordsOf(picture);
  const brightness = new Int16Array(words.length);
  const yellowness = new Int16Array(words.length);
  for (let pixel = 0; pixel < words.length; pixel++) {
    const red = words[pixel] & 0xff;
    const green = (words[pixel] >> 8) & 0xff;
    const blue = (words[pixel] >> 16) & 0xff;
    brightness[pixel] = (red + 2 * green + blue) >> 2;
    yellowness[pixel] = ((red + green) >> 1) - blue;
  }
  return [brightness, yellowness];
}

/** Sobel's gradient of one plane, which replaces the one in `slopes` (x then y, for each pixel) where it is steeper. */
function addSlopes(plane: Int16Array, width: number, slopes: Int16Array, squares: Int32Array): void {
  for (let start = width + 1; start < plane.length - width; start += width) {
    for (let at = start; at < start + width - 2; at++) {
      const falling = plane[at + width + 1] - plane[at - width - 1];
      const rising = plane[at - width + 1] - plane[at + width - 1];
      const slopeX = falling + rising + 2 * (plane[at + 1] - plane[at - 1]);
      const slopeY = falling - rising + 2 * (plane[at + width] - plane[at - width]);
      const square = slopeX * slopeX + slopeY * slopeY;
      if (square <= squares[at]) continue;
      squares[at] = square;
      slopes[2 * at] = slopeX;
      slopes[2 * at + 1] = slopeY;
    }
  }
}

/** A counting sort on whole levels, which is all the order that seeding needs. */
function strongestFirst(pixels: readonly number[], strength: Float32Array): Uint32Array {
  const starts = new Uint32Array(257);
  for (const at of pixels) starts[rankOf(strength[at]) + 1]++;
  for (let rank = 1; rank < starts.length; rank++) starts[rank] += starts[rank - 1];
  const order = new Uint32Array(pixels.length);
  for (const at of pixels) order[starts[rankOf(strength[at])]++] = at;
  return order;
}

/** The pixels at which the slope of brightness or of yellowness peaks. */
export function findEdgels(picture: Picture): Edgels {
  const { width, height } = picture;
  const slopes = new Int16Array(2 * width * height);
  const squares = new Int32Array(width * height);
  for (const plane of planesOf(picture)) addSlopes(plane, width, slopes, squares);
  const [strength, normalX, normalY, offset] = [0, 1, 2, 3].map(() => new Float32Array(squares.length));
  const seeds: number[] = [];
  for (let at = width; at < squares.length - width; at++) {
    if (squares[at] < (LEAST_STRENGTH * SOBEL_GAIN) ** 2) continue;
    const sideways = Math.abs(slopes[2 * at]) > Math.abs(slopes[2 * at + 1]);
    const step = sideways ? 1 : width;
    if (squares[at] <= squares[at - step] || squares[at] < squares[at + step]) continue;
    const size = Math.sqrt(squares[at]);
    const before = Math.sqrt(squares[at - step]);
    const after = Math.sqrt(squares[at + step]);
    strength[at] = size / SOBEL_GAIN;
    normalX[at] = slopes[2 * at] / size;
    normalY[at] = slopes[2 * at + 1] / size;
    offset[at] = ((after - before) / (2 * (2 * size - before - after))) * (sideways ? normalX[at] : normalY[at]);
    if ((at % width) % SEED_GRID === 0 || ((at / width) | 0) % SEED_GRID === 0) seeds.push(at);
  }
  return { width, height, strength, normalX, normalY, offset, seeds: strongestFirst(seeds, strength) };
}
