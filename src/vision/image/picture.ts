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

/** Each pixel as one word, red lowest, for loops that work on two channels at a time. */
export function wordsOf({ data }: Picture): Int32Array {
  const aligned = data.byteOffset % 4 === 0 ? data : data.slice();
  return new Int32Array(aligned.buffer, aligned.byteOffset, aligned.length / 4);
}

export function toGrey(picture: Picture): GreyPicture {
  const words = wordsOf(picture);
  const grey = new Uint8Array(words.length);
  for (let pixel = 0; pixel < words.length; pixel++) {
    const word = words[pixel];
    grey[pixel] = (77 * (word & 0xff) + 150 * ((word >> 8) & 0xff) + 29 * ((word >> 16) & 0xff) + 128) >> 8;
  }
  return { width: picture.width, height: picture.height, grey };
}

/** Brightness between pixels, by bilinear interpolation. NaN outside the picture. */
export function brightnessAt({ width, height, grey }: GreyPicture, x: number, y: number): number {
  if (!(x >= 0 && y >= 0 && x <= width - 1 && y <= height - 1)) return Number.NaN;
  const column = x | 0;
  const row = y | 0;
  const at = row * width + column;
  const right = x > column ? 1 : 0;
  const down = y > row ? width : 0;
  const upper = grey[at] + (x - column) * (grey[at + right] - grey[at]);
  const lower = grey[at + down] + (x - column) * (grey[at + down + right] - grey[at + down]);
  return upper + (y - row) * (lower - upper);
}
