import { clamp, evenSample } from '../../geometry/statistics';
import { type Colour, colourAt, contrastOf, isShadeOf } from '../image/colour';
import type { Picture } from '../image/picture';
import { pixelsOf, regionsAmong, rimOf } from '../image/regions';
import type { Mask, Outline } from './outline';

const HALF_COVERED = 128;
/** A hole shows the floor if its colour is within this many levels of some of the floor's round the toy, or of its shade. */
const FLOOR_LEVELS = 24;
const FLOOR_SAMPLES = 60;

/** A visor or a window is often left out of a mask. A true hole, as between an arm and a body, shows the floor. */
function withoutFalseHoles(picture: Picture, mask: Mask): Mask {
  const { left, top, width, height } = mask;
  const coverage = mask.coverage.slice();
  const colourOf = (pixel: number): Colour =>
    colourAt(
      picture,
      clamp(top + Math.floor(pixel / width), 0, picture.height - 1) * picture.width +
        clamp(left + (pixel % width), 0, picture.width - 1),
    );
  const gaps = regionsAmong(
    mask,
    [...coverage.keys()].filter((pixel) => coverage[pixel] < HALF_COVERED),
  );
  const holes = gaps.filter(({ box }) => box[0] > 0 && box[1] > 0 && box[2] < width - 1 && box[3] < height - 1);
  const outside = pixelsOf(gaps.filter((gap) => !holes.includes(gap))).filter((pixel) => coverage[pixel] === 0);
  const floor = evenSample(outside, FLOOR_SAMPLES).map(colourOf);
  const isFloor = (colour: Colour): boolean =>
    floor.some((each) => contrastOf(colour, each) < FLOOR_LEVELS || isShadeOf(colour, each));
  for (const { pixels } of holes) {
    const sample = evenSample(pixels, FLOOR_SAMPLES);
    if (sample.filter((pixel) => isFloor(colourOf(pixel))).length > sample.length / 2) continue;
    for (const pixel of [...pixels, ...rimOf(mask, pixels, 1)]) coverage[pixel] = 255;
  }
  return { ...mask, coverage };
}

/** The toy alone, cropped to its box, on a transparent background. */
export function cutOut(picture: Picture, { box, mask: rough }: Outline): Picture {
  const mask = withoutFalseHoles(picture, rough);
  const [left, top, right, bottom] = box.map(Math.round);
  const width = right - left + 1;
  const height = bottom - top + 1;
  const data = new Uint8ClampedArray(width * height * 4);
  for (let y = Math.max(top, mask.top); y <= Math.min(bottom, mask.top + mask.height - 1); y++) {
    for (let x = Math.max(left, mask.left); x <= Math.min(right, mask.left + mask.width - 1); x++) {
      const coverage = mask.coverage[(y - mask.top) * mask.width + x - mask.left];
      // A transparent pixel keeps no colour, so that the room cannot be recovered from a portrait.
      if (coverage === 0) continue;
      const from = 4 * (y * picture.width + x);
      const to = 4 * ((y - top) * width + x - left);
      data.set(picture.data.subarray(from, from + 3), to);
      data[to + 3] = coverage;
    }
  }
  return { width, height, data };
}
