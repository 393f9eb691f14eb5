import type { Picture } from '../../image/picture';

/** Samples along the picture's long side: a 1 cm part covers at least one. */
const SAMPLES_ALONG = 256;
/** Noise and compression move a pixel's red plus green by less than this many levels. */
const STIR_LEVELS = 44;
/** One stray sample is noise. */
const MOST_STIRRED = 2;

/** Red plus green, on a sparse grid. */
function samplesOf({ width, height, data }: Picture): Uint16Array {
  const stride = Math.ceil(Math.max(width, height) / SAMPLES_ALONG);
  const samples = new Uint16Array(Math.ceil(width / stride) * Math.ceil(height / stride));
  for (let y = stride >> 1, count = 0; y < height; y += stride) {
    for (let at = 4 * y * width; at < 4 * (y + 1) * width; at += 4 * stride) samples[count++] = data[at] + data[at + 1];
  }
  return samples;
}

/** Tells whether anything has stirred since a remembered picture. */
export class Stillness {
  private samples: Uint16Array = new Uint16Array(0);
  private width = 0;

  remember(picture: Picture): void {
    this.samples = samplesOf(picture);
    this.width = picture.width;
  }

  isStill(picture: Picture): boolean {
    const [before, now] = [this.samples, samplesOf(picture)];
    if (picture.width !== this.width || now.length !== before.length) return false;
    let stirred = 0;
    for (let at = 0; at < now.length; at++) if (Math.abs(now[at] - before[at]) >= STIR_LEVELS) stirred++;
    return stirred <= MOST_STIRRED;
  }
}
