// Compares two toys' colours across a change of side and of light. Shading changes a swatch's brightness far more than
// its hue, so swatches are compared tightly by hue and loosely by brightness and height.
import { evenSample, sum } from '../../geometry/statistics';
import { type Colour, tinted } from '../image/colour';
import { swatchesIn, type UnitLook } from './look';
import { quantise, type Swatch } from './swatches';

/** Every look is brought to the light in which paper has this level. A picture with no sheet is taken to be in it. */
const PAPER_LEVEL = 230;
/** Added to a colour's brightness before its hue is taken, so that the noise in black has no hue. */
const HUELESS_LEVELS = 15;
/** How far one patch of plastic strays between pictures: red against green, yellow against blue, log brightness, rise. */
const STRAYS = [0.035, 0.03, 0.55, 1] as const;
/** A strong hue strays further, by this share of itself. */
const HUE_GIVE = 0.7;
/** Shares are raised to this power, since a small patch of colour tells nearly as much as a large one. */
const SHARE_POWER = 0.4;
/** Where either light is unknown, these are tried: from a dim room to a bright one, and from daylight to a lamp. */
const EXPOSURES = [0.58, 0.76, 1, 1.32, 1.74];
const WARMTHS = [-0.08, -0.04, 0, 0.04, 0.08];
const LIGHTS: readonly Colour[] = EXPOSURES.flatMap((gain) =>
  WARMTHS.map((warmth): Colour => [gain * (1 + warmth), gain, gain * (1 - warmth)]),
);

/** A kernel density estimate of a toy's colours, in one light. */
export interface ColourModel {
  readonly points: readonly (readonly number[])[];
  readonly shares: readonly number[];
  /** These add up to 1. */
  readonly weights: readonly number[];
  /** How much of the toy is about the colour of each swatch. */
  readonly densities: readonly number[];
}

export interface Colouring {
  readonly isBalanced: boolean;
  readonly model: ColourModel;
  /** In each of the lights that are tried. */
  relit(): readonly ColourModel[];
}

function pointOf({ colour, rise }: Omit<Swatch, 'share'>, gain: Colour): number[] {
  const [red, green, blue] = tinted(colour, gain);
  const brightest = Math.max(red, green, blue) + HUELESS_LEVELS;
  const hue = [(red - green) / brightest, ((red + green) / 2 - blue) / brightest];
  const give = 1 + HUE_GIVE * Math.hypot(...hue);
  return [hue[0] / give, hue[1] / give, Math.log(brightest), rise].map((value, axis) => value / STRAYS[axis]);
}

/** A bell with heavy tails. */
function nearness(a: readonly number[], b: readonly number[]): number {
  const bell = 1 / (1 + ((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2 + (a[3] - b[3]) ** 2) / 4);
  return bell * bell * bell * bell;
}

export function colourDensity(
  point: readonly number[],
  { points, shares }: Pick<ColourModel, 'points' | 'shares'>,
): number {
  let density = 0;
  for (let index = 0; index < points.length; index++) density += shares[index] * nearness(point, points[index]);
  return density;
}

function modelOf(swatches: readonly Swatch[], gain: Colour): ColourModel {
  const points = swatches.map((swatch) => pointOf(swatch, gain));
  const shares = swatches.map(({ share }) => share);
  const total = sum(shares.map((share) => share ** SHARE_POWER));
  const weights = shares.map((share) => share ** SHARE_POWER / total);
  return { points, shares, weights, densities: points.map((point) => colourDensity(point, { points, shares })) };
}

/** Null for a look that this version cannot read. */
export function colouringOf(look: UnitLook): Colouring | null {
  const swatches = swatchesIn(look);
  if (swatches.length === 0) return null;
  const isBalanced = look.white.length === 3 && look.white.every((level) => level >= 1);
  const [red, green, blue] = isBalanced ? look.white.map((level) => PAPER_LEVEL / level) : [1, 1, 1];
  let relit: ColourModel[] | undefined;
  return {
    isBalanced,
    model: modelOf(swatches, [red, green, blue]),
    relit: () => (relit ??= LIGHTS.map((light) => modelOf(swatches, tinted(light, [red, green, blue])))),
  };
}

/** From 0 to 1: how nearly the other has as much of each of the model's colours. */
function agreement({ points, weights, densities }: ColourModel, other: ColourModel): number {
  return points.reduce((total, point, index) => {
    const [own, theirs] = [densities[index], colourDensity(point, other)];
    return total + (weights[index] * 2 * Math.sqrt(own * theirs)) / (own + theirs);
  }, 0);
}

/** From 0, with no colour in common, to 1. */
export const colourSimilarity = (first: ColourModel, second: ColourModel): number =>
  (agreement(first, second) + agreement(second, first)) / 2;

const gapBetween = (first: ColourModel, second: ColourModel): number =>
  Math.sqrt(Math.max(0, 1 - colourSimilarity(first, second)));

/** The share of a part's colours that a whole holds enough of, given how many times larger it is. */
export const shareHeld = (
  { points, shares, densities }: ColourModel,
  whole: ColourModel,
  timesLarger: number,
): number =>
  sum(
    points.map(
      (point, index) => shares[index] * Math.min(1, (timesLarger * colourDensity(point, whole)) / densities[index]),
    ),
  );

const SAME_LIGHT: Colour = [1, 1, 1];
/** Enough to meet a colour that covers a fiftieth of a toy. */
const MOST_LOOSE_COLOURS = 200;

/** Where a pixel's height on the toy is not known, as when the toy may be in a hand or on its side. */
export const colourPoint = (colour: Colour): number[] => pointOf({ colour, rise: 0 }, SAME_LIGHT);

export const colourModelOf = (colours: readonly Colour[]): ColourModel =>
  modelOf(quantise(evenSample(colours, MOST_LOOSE_COLOURS).map((colour) => ({ colour, rise: 0 }))), SAME_LIGHT);

/**
 * A logistic fit on rendered scenes: at the even gap, one toy is as likely as two among twelve, and each further 0.1
 * costs nearly two nats. Trying many lights brings strangers nearer too, so then the even gap is smaller.
 */
const EVEN_GAP = { balanced: 0.535, relit: 0.48 } as const;
const NATS_PER_GAP = 18;

/** The log odds that two looks are of one toy. */
export function colourOdds(known: Colouring, found: Colouring): number {
  if (known.isBalanced && found.isBalanced)
    return NATS_PER_GAP * (EVEN_GAP.balanced - gapBetween(known.model, found.model));
  return NATS_PER_GAP * (EVEN_GAP.relit - Math.min(...found.relit().map((model) => gapBetween(known.model, model))));
}
