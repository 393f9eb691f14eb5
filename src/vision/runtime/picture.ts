/** An upright picture: RGBA bytes, row by row, as a canvas's ImageData has them. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

/** One byte of brightness for each pixel. */
export interface GreyPicture {
  readonly width: number;
  readonly height: number;
  readonly grey: Uint8Array;
}

export function toGrey({ width, height, data }: Picture): GreyPicture {
  const grey = new Uint8Array(width * height);
  for (let pixel = 0, byte = 0; pixel < grey.length; pixel++, byte += 4) {
    grey[pixel] = (77 * data[byte] + 150 * data[byte + 1] + 29 * data[byte + 2] + 128) >> 8;
  }
  return { width, height, grey };
}

/** Brightness between pixels, by bilinear interpolation. NaN outside the picture. */
export function brightnessAt({ width, height, grey }: GreyPicture, x: number, y: number): number {
  if (!(x >= 0 && y >= 0 && x <= width - 1 && y <= height - 1)) return Number.NaN;
  const column = Math.floor(x);
  const row = Math.floor(y);
  const at = row * width + column;
  const right = x > column ? 1 : 0;
  const down = y > row ? width : 0;
  const upper = grey[at] + (x - column) * (grey[at + right] - grey[at]);
  const lower = grey[at + down] + (x - column) * (grey[at + down + right] - grey[at + down]);
  return upper + (y - row) * (lower - upper);
}
