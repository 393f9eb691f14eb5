// What a strip's colours say, before any mark on it is read. Contrasts are shares of the blank tape's brightness.
import { median } from '../../../../geometry/statistics';
import { brightnessOf, type Colour, colourBetween, colourGap } from '../../../image/colour';
import type { Picture } from '../../../image/picture';
import { crossingAt, middleWidthPx, type Strip, spread } from './strip';

interface StripLooks {
  /** How far the usual point is from the blank colour. A tape is mostly blank, and a patterned floor is not. */
  readonly mottling: number;
  /** How far below the blank colour its darkest points are, less how far above it its lightest are. */
  readonly inkiness: number;
}

/** Each stretch is judged alone and the median is taken, so that a toy, a shadow or glare spoils only its own. */
const STRETCHES = spread(5);
/** Uneven steps, which cannot keep time with the ticks. */
const STEPS = [-0.93, -0.61, -0.38, 0.03, 0.29, 0.67, 0.88];
const INNER_ROWS = [0.2, 0.35, 0.5, 0.65, 0.8];
/** Ink covers less than half of a tape, so a colour this far up its brightness is the blank tape's. */
const BLANK_QUANTILE = 0.7;
/** Added to the brightness, in levels, so that two shades of black do not count as a contrast. */
const BLACK_LEVEL = 20;
/** The floor is sampled clear of the edge's blur, and again clear of any lane of ticks that a false edge leaves out. */
const CLEAR_OF_BLUR = { px: 2, share: 0.1 } as const;
const CLEAR_OF_TICKS_SHARE = 0.2;
const BLACK: Colour = [0, 0, 0];

interface Stretch {
  readonly crossings: readonly ReturnType<typeof crossingAt>[];
  /** Darkest first. */
  readonly inside: readonly Colour[];
  readonly blank: Colour;
}

/** Darkest first. */
function coloursIn(picture: Picture, crossings: Stretch['crossings'], rows: readonly number[]): Colour[] {
  const colours: Colour[] = [];
  for (const across of rows) {
    for (const [first, second] of crossings) {
      const colour = colourBetween(
        picture,
        first.x + across * (second.x - first.x),
        first.y + across * (second.y - first.y),
      );
      if (!colour) continue;
      // Sorted as they come: hundreds of strips are tried, and the list is short.
      const brightness = brightnessOf(colour);
      let at = colours.length;
      for (; at > 0 && brightnessOf(colours[at - 1]) > brightness; at--) colours[at] = colours[at - 1];
      colours[at] = colour;
    }
  }
  return colours;
}

const blankOf = (colours: readonly Colour[]): Colour | undefined =>
  colours[Math.floor(BLANK_QUANTILE * colours.length)];

const contrastWith = (blank: Colour, colour: Colour): number =>
  colourGap(colour, blank) / (colourGap(blank, BLACK) + BLACK_LEVEL);

const stretchesOf = (picture: Picture, strip: Strip): Stretch[] =>
  STRETCHES.flatMap((middle) => {
    const crossings = STEPS.map((step) => crossingAt(strip, middle + step / STRETCHES.length));
    const inside = coloursIn(picture, crossings, INNER_ROWS);
    const blank = blankOf(inside);
    return blank ? [{ crossings, inside, blank }] : [];
  });

export function looksOf(picture: Picture, strip: Strip): StripLooks {
  const stretches = stretchesOf(picture, strip);
  return {
    mottling: median(stretches.map(({ inside, blank }) => median(inside.map((colour) => contrastWith(blank, colour))))),
    inkiness: median(
      stretches.map(
        ({ inside, blank }) => contrastWith(blank, inside[0]) - contrastWith(blank, inside[inside.length - 1]),
      ),
    ),
  };
}

/**
 * Between the blank tape and what lies beyond each edge; NaN at the picture's side. It is small for a false edge, such
 * as the line that the numerals stand on, which has more tape beyond it.
 */
export function edgeContrastsOf(picture: Picture, strip: Strip): number[] {
  const stretches = stretchesOf(picture, strip);
  const margin = Math.max(CLEAR_OF_BLUR.share, CLEAR_OF_BLUR.px / middleWidthPx(strip));
  const outwards = [margin, margin + CLEAR_OF_TICKS_SHARE];
  return [outwards.map((out) => -out), outwards.map((out) => 1 + out)].map((rows) => {
    const contrasts = stretches.flatMap(({ crossings, blank }) => {
      const floors = rows
        .map((row) => blankOf(coloursIn(picture, crossings, [row])))
        .filter((floor) => floor !== undefined);
      return floors.length > 0 ? [Math.min(...floors.map((floor) => contrastWith(blank, floor)))] : [];
    });
    return median(contrasts);
  });
}
