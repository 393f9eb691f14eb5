import type { Picture } from '../runtime/picture';

/** Samples along the picture's long side: a 1 cm part covers at least one. */
const SAMPLES_ALONG = 256;
/** Noise and compression move a pixel's red plus green by less than this many levels. */
const STIR_LEVELS = 44;
/** One stray sample is noise. */
const MOST_STIRRED = 2;

/** Tells, from a sparse grid of pixels, whether anything has stirred since a remembered picture. */
export class Stillness {
  private samples = new Uint16Array(0);
  private width = 0;

  remember(picture: Picture): void {
    const values: number[] = [];
    this.visit(picture, (value) => values.push(value) > 0);
    this.samples = Uint16Array.from(values);
    this.width = picture.width;
  }

  isStill(picture: Picture): boolean {
    let [index, stirred] = [0, 0];
    const calm = (value: number): boolean =>
      Math.abs(value - this.samples[index++]) < STIR_LEVELS || ++stirred <= MOST_STIRRED;
    return picture.width === this.width && this.visit(picture, calm);
  }

  private visit({ width, height, data }: Picture, goOn: (value: number) => boolean): boolean {
    const stride = Math.ceil(Math.max(width, height) / SAMPLES_ALONG);
    for (let y = stride >> 1; y < height; y += stride) {
      for (let at = 4 * y * width; at < 4 * (y + 1) * width; at += 4 * stride) {
        if (!goOn(data[at] + data[at + 1])) return false;
      }
    }
    return true;
  }
}
