import { type ImagePoint, imagePoint, type Vec2 } from '../../geometry/units';
import { type GreyPicture, type Picture, wordsOf } from './picture';

// The masks are written out: an imported constant is fetched anew for every pixel. -0x1000000 is an opaque alpha.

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
      const redBlue = (first & 0xff00ff) + (second & 0xff00ff) + (third & 0xff00ff) + (fourth & 0xff00ff) + 0x20002;
      const green = (first & 0xff00) + (second & 0xff00) + (third & 0xff00) + (fourth & 0xff00) + 0x200;
      words[to++] = ((redBlue >> 2) & 0xff00ff) | ((green >> 2) & 0xff00) | -0x1000000;
    }
  }
  return { width, height, data: new Uint8ClampedArray(words.buffer) };
}

/** The picture with each square of `scale` pixels averaged into one, two channels at a time. Always a copy. */
export function shrink(picture: Picture, scale: number): Picture {
  if (scale === 2) return shrinkByTwo(picture);
  const wide = picture.width;
  const width = Math.floor(wide / scale);
  const height = Math.floor(picture.height / scale);
  const source = wordsOf(picture);
  const words = new Int32Array(width * height);
  const share = 1 / (scale * scale);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let row = 0, start = scale * (y * wide + x); row < scale; row++, start += wide) {
        // A row of a square fits in 16 bits, where a whole square may not.
        let redBlue = 0;
        for (let at = start; at < start + scale; at++) {
          redBlue = (redBlue + (source[at] & 0xff00ff)) | 0;
          green += (source[at] >> 8) & 0xff;
        }
        red += redBlue & 0xffff;
        blue += redBlue >>> 16;
      }
      words[to++] = (red * share + 0.5) | ((green * share + 0.5) << 8) | ((blue * share + 0.5) << 16) | -0x1000000;
    }
  }
  return { width, height, data: new Uint8ClampedArray(words.buffer) };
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

/** The picture with each square of `scale` pixels averaged into one. */
export function shrinkGrey(picture: GreyPicture, scale: number): GreyPicture {
  if (scale === 1) return picture;
  if (scale === 2) return halve(picture);
  const width = Math.floor(picture.width / scale);
  const height = Math.floor(picture.height / scale);
  const grey = new Uint8Array(width * height);
  const totals = new Uint32Array(width);
  for (let row = 0; row < height; row++) {
    totals.fill(0);
    for (let line = row * scale; line < (row + 1) * scale; line++) {
      for (let column = 0, at = line * picture.width; column < width; column++) {
        for (let step = 0; step < scale; step++) totals[column] += picture.grey[at++];
      }
    }
    for (let column = 0; column < width; column++) grey[row * width + column] = totals[column] / scale ** 2 + 0.5;
  }
  return { width, height, grey };
}

/** From the full picture's pixels to those of one that is `scale` times smaller, and back. */
export const reduced = ({ x, y }: Vec2, scale: number): Vec2 => ({
  x: (x + 0.5) / scale - 0.5,
  y: (y + 0.5) / scale - 0.5,
});
export const enlarged = ({ x, y }: Vec2, scale: number): ImagePoint =>
  imagePoint((x + 0.5) * scale - 0.5, (y + 0.5) * scale - 0.5);
