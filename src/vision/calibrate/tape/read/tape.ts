import { clamp } from '../../../../geometry/statistics';
import { CM_PER_INCH } from '../../../../geometry/units';
import { middleWidthPx, type Strip } from '../detect/strip';
import { type Divisions, hasFineTicks } from './divisions';
import { showsNumerals } from './numerals';
import { paceOf, type Scale } from './scale';

/** A straight run of tape whose graduations were read. What its unit is worth is not yet known. */
export interface Tape {
  readonly strip: Strip;
  /** The scales that agree with each other. `cellUnits` is a cell's length in the tape's unit: the finer scale's. */
  readonly scales: readonly { readonly scale: Scale; readonly cellUnits: number }[];
  /** Whether inches run beside the first scale, which proves it to be in centimetres. */
  readonly isDual: boolean;
  readonly divisions: Divisions | null;
  /** Whether both of the strip's edges are the tape's own, so that its width can be trusted. */
  readonly hasBothEdges: boolean;
  /** Whether one edge is so much fainter than the other that it may be a line down the middle of a wider tape. */
  readonly isLopsided: boolean;
}

/** One edge of a tape is nearer to the camera than the other: by a little from afar, and by up to a tenth close up. */
const PITCH_TOLERANCE = { least: 0.035, most: 0.1, perWidthOverLength: 0.35 } as const;
/** Stripes and tiles are the same in every cell; numerals are not. */
const LEAST_LETTERING = 4;
/** With no small ticks to vouch for it, a row of numerals must be this long, and beat this clearly. */
const LEAST_BARE_CELLS = 10;
const LEAST_BARE_EVIDENCE = 15;
/** The noise of a dim picture reaches 0.04. */
const MOST_BARE_CLUTTER = 0.05;
const LEAST_EVIDENCE_PER_MARK = 0.6;
/** A scale with this many times the other's evidence overrules it. */
const OVERRULING_EVIDENCE = 3;

/** The contrast of a true edge, such as that of a white tape on a pale tile. */
const LEAST_EDGE_CONTRAST = 0.06;
/** With one floor on both sides, a shadow leaves the fainter edge at least this share of the bolder's contrast. */
const LEAST_EDGE_BALANCE = 0.6;

/** The ratios between two halves' paces when one has been read at the wrong size of tick. */
const MISCOUNTS = [2, 3, 4, 5, 2 * CM_PER_INCH, CM_PER_INCH / 2];

/** Whether the marks themselves tell the unit. Otherwise it is judged by the tape's proportions. */
export const showsItsUnit = (tape: Tape): boolean => tape.isDual || hasFineTicks(tape);

export function pitchToleranceOf(strip: Strip): number {
  const { least, most, perWidthOverLength } = PITCH_TOLERANCE;
  return clamp((perWidthOverLength * middleWidthPx(strip)) / (2 * strip.halfLengthPx), least, most);
}

export const isRatio = (fine: Scale, coarse: Scale, ratio: number, tolerance: number): boolean =>
  Math.abs(Math.log(paceOf(fine, coarse) / paceOf(coarse, fine) / ratio)) <= tolerance;

/** The last digit repeats every ten cells, which makes a faint beat at 2.5 of them: too like an inch to let pass. */
const isSteady = (scale: Scale): boolean =>
  hasFineTicks(scale) || scale.evidence >= LEAST_EVIDENCE_PER_MARK * scale.marks.length;

type Agreement = Pick<Tape, 'scales' | 'isDual' | 'divisions'>;

const alone = (scale: Scale): Agreement => ({
  scales: [{ scale, cellUnits: 1 }],
  isDual: false,
  divisions: scale.divisions,
});

/** What the two halves of a tape say together, or null if they contradict each other. */
function reconcile(fine: Scale, coarse: Scale, tolerance: number): Agreement | null {
  const inRatio = (ratio: number): boolean => isRatio(fine, coarse, ratio, tolerance);
  const both = (cellUnits: number): Tape['scales'] => [
    { scale: fine, cellUnits: 1 },
    { scale: coarse, cellUnits },
  ];
  const ticked = [fine, coarse].filter(hasFineTicks);
  if (inRatio(1)) {
    if (ticked.length === 2 && fine.divisions !== coarse.divisions) return null;
    return { scales: both(1), isDual: false, divisions: ticked[0]?.divisions ?? fine.divisions ?? coarse.divisions };
  }
  if (inRatio(CM_PER_INCH) && fine.divisions !== 'sixteenths' && [fine, coarse].every(isSteady)) {
    return { scales: both(CM_PER_INCH), isDual: true, divisions: fine.divisions };
  }
  // Half-inch ticks are easily taken for whole ones, but they still confirm the millimetres opposite.
  if (inRatio(CM_PER_INCH / 2) && fine.divisions === 'tenths' && coarse.divisions !== 'tenths') {
    return { scales: both(CM_PER_INCH / 2), isDual: true, divisions: fine.divisions };
  }
  // One half has then been read at the wrong size of tick, and nothing says which.
  if (MISCOUNTS.some(inRatio)) return null;
  if (ticked.length > 0) return ticked.length === 1 ? alone(ticked[0]) : null;
  const [weak, strong] = [fine, coarse].sort((a, b) => a.evidence - b.evidence);
  return strong.evidence >= OVERRULING_EVIDENCE * weak.evidence ? alone(strong) : null;
}

/** The tape that these scales make, or null if they may as well be a pattern on the floor. */
export function tapeOf(strip: Strip, halves: readonly Scale[], edgeContrasts: readonly number[]): Tape | null {
  if (halves.length === 0) return null;
  const [fine, coarse] = halves.toSorted((a, b) => paceOf(b) - paceOf(a));
  const agreement = coarse ? reconcile(fine, coarse, pitchToleranceOf(strip)) : alone(fine);
  if (!agreement) return null;
  const scales = agreement.scales.map(({ scale }) => scale);
  if (!scales.some(({ lettering }) => lettering >= LEAST_LETTERING)) return null;
  const beats = scales.some(
    ({ marks, evidence, clutter }) =>
      marks.length >= LEAST_BARE_CELLS && evidence >= LEAST_BARE_EVIDENCE && clutter <= MOST_BARE_CLUTTER,
  );
  const hasBothEdges = edgeContrasts.every((contrast) => contrast >= LEAST_EDGE_CONTRAST);
  if (!scales.some(hasFineTicks) && !(beats && hasBothEdges && scales.length === 2)) return null;
  const rows = scales.flatMap(({ rhythms }) => rhythms);
  if (!agreement.divisions && !agreement.isDual && !showsNumerals(rows)) return null;
  const isLopsided = Math.min(...edgeContrasts) < LEAST_EDGE_BALANCE * Math.max(...edgeContrasts);
  return { ...agreement, strip, hasBothEdges, isLopsided };
}
