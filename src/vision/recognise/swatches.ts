// A toy's colours, boiled down to a few swatches.
import { mean } from '../../geometry/statistics';
import { type Colour, colourAt } from '../image/colour';
import type { Picture } from '../image/picture';

export interface Swatch {
  /** Of the toy, from 0 to 1. */
  readonly share: number;
  readonly colour: Colour;
  /** Where it lies in the portrait, from 0 at the foot to 1 at the top. */
  readonly rise: number;
}

type ColourSample = Omit<Swatch, 'share'>;

const MOST_SWATCHES = 20;
/** Enough that a colour on a hundredth of the toy is still met. */
const MOST_DOTS = 2500;
/** From foot to top counts as this many levels of colour, so that a red hat and red boots are two swatches. */
const RISE_LEVELS = 60;
const OPAQUE = 200;
/** The outline's rim is mixed with the floor. It is this share of the portrait's mean side deep, and at least a pixel. */
const RIM_SHARE = 0.02;
/** A toy that is all rim, such as a spear, is taken whole. */
const FEWEST_INNER_DOTS = 30;

function dotsOf(portrait: Picture, rimPx: number): ColourSample[] {
  const { width, height, data } = portrait;
  const isToy = (x: number, y: number): boolean =>
    x >= 0 && y >= 0 && x < width && y < height && data[4 * (y * width + x) + 3] >= OPAQUE;
  const step = Math.ceil(Math.sqrt((width * height) / MOST_DOTS));
  const dots: ColourSample[] = [];
  for (let y = 0; y < height; y += step) {
    for (let x = 0; x < width; x += step) {
      if (isToy(x, y) && isToy(x - rimPx, y) && isToy(x + rimPx, y) && isToy(x, y - rimPx) && isToy(x, y + rimPx))
        dots.push({ colour: colourAt(portrait, y * width + x), rise: 1 - (y + 0.5) / height });
    }
  }
  return dots;
}

const AXES: readonly ((dot: ColourSample) => number)[] = [
  ({ colour: [red, green] }) => red - green,
  ({ colour: [red, green, blue] }) => (red + green) / 2 - blue,
  ({ colour: [red, green, blue] }) => (red + green + blue) / 3,
  ({ rise }) => RISE_LEVELS * rise,
];

interface Cluster {
  readonly dots: readonly ColourSample[];
  /** The sum of squares along the axis on which the dots differ most. */
  readonly spread: number;
  readonly isLow: (dot: ColourSample) => boolean;
}

function clusterOf(dots: readonly ColourSample[]): Cluster {
  const cuts = AXES.map((axis) => {
    const middle = mean(dots.map(axis));
    const spread = dots.reduce((total, dot) => total + (axis(dot) - middle) ** 2, 0);
    return { dots, spread, isLow: (dot: ColourSample) => axis(dot) < middle };
  });
  return cuts.reduce((widest, cut) => (cut.spread > widest.spread ? cut : widest));
}

/** Empty for a portrait with nothing in it. */
export function swatchesOf(portrait: Picture): Swatch[] {
  const inner = dotsOf(portrait, Math.ceil(RIM_SHARE * Math.sqrt(portrait.width * portrait.height)));
  return quantise(inner.length >= FEWEST_INNER_DOTS ? inner : dotsOf(portrait, 0));
}

/** Colour quantisation: halves the most varied cluster again and again. */
export function quantise(all: readonly ColourSample[]): Swatch[] {
  const clusters = all.length > 0 ? [clusterOf(all)] : [];
  while (clusters.length < MOST_SWATCHES && clusters[0]?.spread >= 1) {
    const { dots, isLow } = clusters[0];
    clusters.splice(0, 1, clusterOf(dots.filter(isLow)), clusterOf(dots.filter((dot) => !isLow(dot))));
    clusters.sort((first, second) => second.spread - first.spread);
  }
  return clusters.map(({ dots }) => {
    const level = (channel: number): number => mean(dots.map(({ colour }) => colour[channel]));
    const rise = mean(dots.map((dot) => dot.rise));
    return { share: dots.length / all.length, colour: [level(0), level(1), level(2)], rise };
  });
}
