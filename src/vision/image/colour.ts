import type { Picture } from './picture';

/** Red, green and blue, in levels of 255. */
export type Colour = readonly [number, number, number];

/** `pixel` is a row times the picture's width, plus a column. */
export const colourAt = ({ data }: Picture, pixel: number): Colour => [
  data[4 * pixel],
  data[4 * pixel + 1],
  data[4 * pixel + 2],
];

function levelBetween(data: Uint8ClampedArray, at: number, below: number, right: number, down: number): number {
  const upper = data[at] + right * (data[at + 4] - data[at]);
  return (1 - down) * upper + down * (data[below] + right * (data[below + 4] - data[below]));
}

/** The colour between pixels, by bilinear interpolation. Null outside the picture. */
export function colourBetween({ width, height, data }: Picture, x: number, y: number): Colour | null {
  if (!(x >= 0 && y >= 0 && x < width - 1 && y < height - 1)) return null;
  const right = x - (x | 0);
  const down = y - (y | 0);
  const at = 4 * ((y | 0) * width + (x | 0));
  const below = at + 4 * width;
  return [
    levelBetween(data, at, below, right, down),
    levelBetween(data, at + 1, below + 1, right, down),
    levelBetween(data, at + 2, below + 2, right, down),
  ];
}

export const tinted = (colour: Colour, gain: Colour): Colour => [
  colour[0] * gain[0],
  colour[1] * gain[1],
  colour[2] * gain[2],
];

export const untinted = (colour: Colour, gain: Colour): Colour => [
  colour[0] / gain[0],
  colour[1] / gain[1],
  colour[2] / gain[2],
];

export const brightnessOf = (colour: Colour): number => (colour[0] + colour[1] + colour[2]) / 3;

/** The largest difference in any channel, once `second` has been made `gain` times as bright. */
export const contrastOf = (first: Colour, second: Colour, gain = 1): number =>
  Math.max(
    Math.abs(first[0] - gain * second[0]),
    Math.abs(first[1] - gain * second[1]),
    Math.abs(first[2] - gain * second[2]),
  );

/** The straight distance between two colours. */
export const colourGap = (first: Colour, second: Colour): number =>
  Math.sqrt((first[0] - second[0]) ** 2 + (first[1] - second[1]) ** 2 + (first[2] - second[2]) ** 2);

/** A shadow leaves at least this share of a floor's brightness. */
const DEEPEST_SHADE = 0.4;
/** Shade is lit by the room and not by the lamp, so its hue differs: by this many levels, plus a share of its brightness. */
const SHADE_TINT_LEVELS = 4;
const SHADE_TINT_SHARE = 0.09;

/** Whether `dark` may be `lit` in a shadow. */
export function isShadeOf(dark: Colour, lit: Colour): boolean {
  const share = brightnessOf(dark) / brightnessOf(lit);
  if (!(share >= DEEPEST_SHADE && share <= 1)) return false;
  return contrastOf(dark, lit, share) < SHADE_TINT_LEVELS + SHADE_TINT_SHARE * brightnessOf(dark);
}

/** Whether one colour may be the other with more or less light on it. */
export const isRelit = (first: Colour, second: Colour): boolean => isShadeOf(first, second) || isShadeOf(second, first);
