// Colours as the tracker judges them: whatever the shade, and whichever way a thing is turned.
import { clamp } from '../../geometry/statistics';
import { brightnessOf, type Colour, contrastOf } from '../image/colour';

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

/** The share of a thing in each of a few dozen colours. It hardly changes as the thing is turned. */
export type Histogram = Float32Array;

const STEPS = 5;
const BRIGHTNESS_STEPS = 3;
export const BIN_COUNT = STEPS * STEPS * BRIGHTNESS_STEPS;
/** Added to a colour's brightness before its hue is taken, so that near-black has no hue. */
const HUELESS_LEVELS = 60;
/** The hue of the purest plastic, on either axis. */
const PUREST_HUE = 0.9;

/** A hue's steps cover this many times the purest hue, so that the last step on each side takes in strong colours. */
const HUE_SPAN = 1.5;
/** The brightest channel of black plastic and of white, in levels. */
const DARKEST_LEVEL = 30;
const LIGHTEST_LEVEL = 220;

/** Just short of the last step, so that every colour has a step above it. */
const stepAt = (share: number, steps: number): number => clamp(share * (steps - 1), 0, steps - 1.001);

const hueStep = (hue: number, brightest: number): number =>
  stepAt(0.5 + hue / (brightest + HUELESS_LEVELS) / PUREST_HUE / HUE_SPAN, STEPS);

/** A colour's place among the palette's steps: red against green, yellow against blue, and brightness. */
function stepsOf([red, green, blue]: Colour): Colour {
  const brightest = Math.max(red, green, blue);
  return [
    hueStep(red - green, brightest),
    hueStep((red + green) / 2 - blue, brightest),
    stepAt((brightest - DARKEST_LEVEL) / (LIGHTEST_LEVEL - DARKEST_LEVEL), BRIGHTNESS_STEPS),
  ];
}

export function nearestBin(colour: Colour): number {
  const [first, second, third] = stepsOf(colour);
  return (Math.round(first) * STEPS + Math.round(second)) * BRIGHTNESS_STEPS + Math.round(third);
}

/** Each colour is shared between the entries round it, so that a small change of light makes a small change. */
export function histogramOf(colours: readonly Colour[]): Histogram {
  const palette = new Float32Array(BIN_COUNT);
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
export const bhattacharyya = (first: Histogram, second: Histogram): number =>
  first.reduce((total, share, entry) => total + Math.sqrt(share * second[entry]), 0);
