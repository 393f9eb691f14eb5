import { median } from '../../../geometry/statistics';
import { spread } from './edges';
import { type Colour, colourGap, type Pyramid } from './pyramid';
import { crossingAt, middleWidthPx, type Strip } from './strip';

/** What a strip's colours say, before any mark on it is read. Contrasts are shares of the blank tape's brightness. */
export interface Looks {
  /** How far the usual point is from the blank colour. A tape is mostly blank, and a patterned floor is not. */
  readonly mottling: number;
  /** How far below the blank colour its darkest points are, less how far above it its lightest are. */
  readonly inkiness: number;
  /**
   * Between the blank tape and what lies beyond each edge; NaN at the picture's side. It is small for a false edge,
   * such as the line that the numerals stand on, which has more tape beyond it.
   */
  readonly edgeContrasts: readonly [number, number];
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

const brightnessOf = (colour: Colour): number => colour[0] + colour[1] + colour[2];

const blankOf = (colours: readonly Colour[]): Colour | undefined =>
  colours[Math.floor(BLANK_QUANTILE * colours.length)];

function looksOfStretch(pyramid: Pyramid, strip: Strip, middle: number): Looks | null {
  const crossings = STEPS.map((step) => crossingAt(strip, middle + step / STRETCHES.length));
  /** Darkest first. */
  const coloursIn = (rows: readonly number[]): Colour[] => {
    const colours: Colour[] = [];
    for (const across of rows) {
      for (const [first, second] of crossings) {
        const colour = pyramid.colourAt({
          x: first.x + across * (second.x - first.x),
          y: first.y + across * (second.y - first.y),
        });
        if (colour) colours.push(colour);
      }
    }
    return colours.sort((a, b) => brightnessOf(a) - brightnessOf(b));
  };
  const inside = coloursIn(INNER_ROWS);
  const blank = blankOf(inside);
  if (!blank) return null;
  const contrastOf = (colour: Colour): number => colourGap(colour, blank) / (colourGap(blank, [0, 0, 0]) + BLACK_LEVEL);
  const margin = Math.max(CLEAR_OF_BLUR.share, CLEAR_OF_BLUR.px / middleWidthPx(strip));
  const contrastBeyond = (edge: number, outwards: number): number => {
    const floors = [margin, margin + CLEAR_OF_TICKS_SHARE].flatMap((out) => {
      const colour = blankOf(coloursIn([edge + outwards * out]));
      return colour ? [contrastOf(colour)] : [];
    });
    return floors.length > 0 ? Math.min(...floors) : Number.NaN;
  };
  return {
    mottling: median(inside.map(contrastOf)),
    inkiness: contrastOf(inside[0]) - contrastOf(inside[inside.length - 1]),
    edgeContrasts: [contrastBeyond(0, -1), contrastBeyond(1, 1)],
  };
}

export function looksOf(pyramid: Pyramid, strip: Strip): Looks {
  const stretches = STRETCHES.flatMap((middle) => looksOfStretch(pyramid, strip, middle) ?? []);
  const usual = (measure: (looks: Looks) => number): number => median(stretches.map(measure).filter(Number.isFinite));
  return {
    mottling: usual(({ mottling }) => mottling),
    inkiness: usual(({ inkiness }) => inkiness),
    edgeContrasts: [usual(({ edgeContrasts }) => edgeContrasts[0]), usual(({ edgeContrasts }) => edgeContrasts[1])],
  };
}
