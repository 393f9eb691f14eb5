import type { Picture } from '../runtime/picture';

export type Colour = readonly [number, number, number];

export const colourAt = ({ data }: Picture, pixel: number): Colour => [
  data[4 * pixel],
  data[4 * pixel + 1],
  data[4 * pixel + 2],
];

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

/** The largest difference in any channel. */
export const contrastOf = (first: Colour, second: Colour): number =>
  Math.max(Math.abs(first[0] - second[0]), Math.abs(first[1] - second[1]), Math.abs(first[2] - second[2]));

/** A shadow leaves at least this share of a floor's brightness. */
const DEEPEST_SHADE = 0.4;
/** Shade is lit by the room and not by the lamp, so its hue differs: by this many levels, plus a share of its brightness. */
const SHADE_TINT_LEVELS = 4;
const SHADE_TINT_SHARE = 0.09;

/** Whether `dark` may be `lit` in a shadow. */
export function isShadeOf(dark: Colour, lit: Colour): boolean {
  const share = brightnessOf(dark) / brightnessOf(lit);
  if (!(share >= DEEPEST_SHADE && share <= 1)) return false;
  return (
    contrastOf(dark, tinted(lit, [share, share, share])) < SHADE_TINT_LEVELS + SHADE_TINT_SHARE * brightnessOf(dark)
  );
}

/** Whether one colour may be the other with more or less light on it. */
export const isRelit = (first: Colour, second: Colour): boolean => isShadeOf(first, second) || isShadeOf(second, first);

/** The share of a thing in each of a few dozen colours. It hardly changes as the thing is turned. */
export type Palette = Float32Array;

const STEPS = 5;
const BRIGHTNESS_STEPS = 3;
export const PALETTE_SIZE = STEPS * STEPS * BRIGHTNESS_STEPS;
/** Added to a colour's brightness before its hue is taken, so that near-black has no hue. */
const HUELESS_LEVELS = 60;
/** The hue of the purest plastic, on either axis. */
const PUREST_HUE = 0.9;

/** A colour's place among the palette's steps: red against green, yellow against blue, and brightness. */
function stepsOf([red, green, blue]: Colour): Colour {
  const brightest = Math.max(red, green, blue);
  const step = (hue: number): number => (0.5 + hue / (brightest + HUELESS_LEVELS) / PUREST_HUE / 1.5) * (STEPS - 1);
  const within = (value: number, count: number): number => Math.min(count - 1.001, Math.max(0, value));
  return [
    within(step(red - green), STEPS),
    within(step((red + green) / 2 - blue), STEPS),
    within(((brightest - 30) / 190) * (BRIGHTNESS_STEPS - 1), BRIGHTNESS_STEPS),
  ];
}

export function nearestEntry(colour: Colour): number {
  const [first, second, third] = stepsOf(colour);
  return (Math.round(first) * STEPS + Math.round(second)) * BRIGHTNESS_STEPS + Math.round(third);
}

/** Each colour is shared between the entries round it, so that a small change of light makes a small change. */
export function paletteOf(colours: readonly Colour[]): Palette {
  const palette = new Float32Array(PALETTE_SIZE);
  for (const colour of colours) {
    const steps = stepsOf(colour);
    for (let corner = 0; corner < 8; corner++) {
      let entry = 0;
      let weight = 1 / colours.length;
      for (let axis = 0; axis < 3; axis++) {
        const up = (corner >> axis) & 1;
        entry = entry * (axis === 2 ? BRIGHTNESS_STEPS : STEPS) + Math.floor(steps[axis]) + up;
        weight *= up ? steps[axis] % 1 : 1 - (steps[axis] % 1);
      }
      palette[entry] += weight;
    }
  }
  return palette;
}

/** From 0, with no colour in common, to 1 (Bhattacharyya's coefficient). */
export const resemblance = (first: Palette, second: Palette): number =>
  first.reduce((total, share, entry) => total + Math.sqrt(share * second[entry]), 0);
