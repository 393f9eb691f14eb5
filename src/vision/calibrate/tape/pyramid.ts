import type { Vec2 } from '../../../geometry/units';
import { brightnessAt, type GreyPicture, type Picture, toGrey } from '../../runtime/picture';

export type Colour = readonly [number, number, number];

/** The picture with each square of `factor` × `factor` pixels averaged into one. */
export function shrink(picture: Picture, factor: number): Picture {
  if (factor === 1) return picture;
  const width = Math.floor(picture.width / factor);
  const height = Math.floor(picture.height / factor);
  const source = picture.data;
  const data = new Uint8ClampedArray(4 * width * height);
  const share = 1 / (factor * factor);
  for (let row = 0, byte = 0; row < height; row++) {
    for (let column = 0; column < width; column++, byte += 4) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let down = 0; down < factor; down++) {
        const first = 4 * ((row * factor + down) * picture.width + column * factor);
        for (let at = first; at < first + 4 * factor; at += 4) {
          red += source[at];
          green += source[at + 1];
          blue += source[at + 2];
        }
      }
      data[byte] = red * share;
      data[byte + 1] = green * share;
      data[byte + 2] = blue * share;
    }
  }
  return { width, height, data };
}

function halve(picture: GreyPicture): GreyPicture {
  const width = picture.width >> 1;
  const height = picture.height >> 1;
  const source = picture.grey;
  const grey = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    for (let column = 0, at = 2 * row * picture.width; column < width; column++, at += 2) {
      const below = at + picture.width;
      grey[row * width + column] = (source[at] + source[at + 1] + source[below] + source[below + 1] + 2) >> 2;
    }
  }
  return { width, height, grey };
}

/** A picture that can be sampled at any spacing without aliasing. Points are always in its full-size pixels. */
export class Pyramid {
  readonly picture: Picture;
  private readonly levels: GreyPicture[];

  constructor(picture: Picture) {
    this.picture = picture;
    this.levels = [toGrey(picture)];
  }

  /** Brightness, smoothed to suit samples `spacingPx` apart. NaN outside the picture. */
  sampler(spacingPx: number): (x: number, y: number) => number {
    const level = Math.max(0, Math.floor(Math.log2(spacingPx * 1.2)));
    while (this.levels.length <= level) this.levels.push(halve(this.levels[this.levels.length - 1]));
    const grey = this.levels[level];
    const zoom = 2 ** -level;
    return (x, y) => brightnessAt(grey, (x + 0.5) * zoom - 0.5, (y + 0.5) * zoom - 0.5);
  }

  /** By bilinear interpolation. Null outside the picture. */
  colourAt({ x, y }: Vec2): Colour | null {
    const { width, height, data } = this.picture;
    if (!(x >= 0 && y >= 0 && x < width - 1 && y < height - 1)) return null;
    const right = x % 1;
    const down = y % 1;
    const corner = 4 * (Math.floor(y) * width + Math.floor(x));
    const channel = (at: number): number =>
      (1 - down) * (data[at] + right * (data[at + 4] - data[at])) +
      down * (data[at + 4 * width] + right * (data[at + 4 * width + 4] - data[at + 4 * width]));
    return [channel(corner), channel(corner + 1), channel(corner + 2)];
  }
}

export const colourGap = (a: Colour, b: Colour): number =>
  Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2);
