// What a strip's colours say, before any mark on it is read. Contrasts are shares of the blank tape's brightness.
import { endsOf, median } from '../../../../geometry/statistics';
import { brightnessOf, type Colour, colourBetween, colourGap } from '../../../image/colour';
import type { Picture } from '../../../image/picture';
import { crossingAt, middleWidthPx, type Strip, spread } from './strip';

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
/** A tape's marks stand out from it by this much at least, and more than this makes a strip no likelier a tape. */
const [LEAST_INK, AMPLE_CONTRAST] = [0.05, 0.4];
/** What the picture's side counts as. */
const SIDE_CONTRAST = 0.15;
/** Nor does a length of more than this many widths. */
const AMPLE_WIDTHS = 15;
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

/**
 * Between the blank tape and what lies beyond each edge; NaN at the picture's side. It is small for a false edge, such
 * as the line that the numerals stand on, which has more tape beyond it.
 */
function edgeContrastsOf(picture: Picture, strip: Strip, stretches: readonly Stretch[]): number[] {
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

/** How like a tape a strip looks: mostly blank, with marks on it, long, and unlike the floor on both sides. */
export function likenessOf(picture: Picture, strip: Strip): number {
  const stretches = stretchesOf(picture, strip);
  const ink = median(
    stretches.map(({ inside, blank }) => Math.max(...endsOf(inside).map((colour) => contrastWith(blank, colour)))),
  );
  if (!(ink >= LEAST_INK)) return 0;
  const mottling = median(
    stretches.map(({ inside, blank }) => median(inside.map((colour) => contrastWith(blank, colour)))),
  );
  const edges = edgeContrastsOf(picture, strip, stretches).map((own) => (Number.isNaN(own) ? SIDE_CONTRAST : own));
  const size = Math.sqrt(strip.halfLengthPx * Math.min(AMPLE_WIDTHS, (2 * strip.halfLengthPx) / middleWidthPx(strip)));
  return (Math.min(AMPLE_CONTRAST, ...edges) * Math.min(AMPLE_CONTRAST, ink) * size) / (AMPLE_CONTRAST + mottling);
}
