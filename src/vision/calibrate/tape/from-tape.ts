import type { PictureSize } from '../../../geometry/camera';
import { maxBy, minBy } from '../../../geometry/statistics';
import { floorPoint } from '../../../geometry/units';
import {
  type Calibration,
  type CalibrationHints,
  isRefusal,
  type Refusal,
  refuse,
  type TapeUnit,
} from '../calibration';
import { focalReadingOf } from '../doubt';
import { focalFor } from '../priors';
import { checkAngle } from '../view-checks';
import { isInLine, pointOn } from './detect/strip';
import { drawingOf, type NamedTape } from './fit/drawing';
import { type Judged, judgeAlone } from './fit/judge';
import { covarianceOf, FIRST_TAPE, type Solution, solveAlone, solveWith } from './fit/solve';
import { isKnown, UNIT_CM } from './fit/unit';
import { hasFineTicks } from './read/divisions';
import { showsItsUnit, type Tape } from './read/tape';

/** A tape whose unit is settled. */
export interface KnownTape {
  readonly tape: Tape;
  readonly unit: TapeUnit;
}

interface Joined {
  readonly solution: Solution;
  readonly used: readonly NamedTape[];
}

export const WHAT = 'the tape';
/** How much a tape may add to the cost, beyond its cost alone, and still be lying on the same floor. */
export const MOST_JOINING_COST = 25;

const NO_TAPE = refuse(
  'no-reference',
  'No tape can be read: lay half a metre of it flat and straight, and move closer until its numbers show, or tap two of its marks.',
);
const UNIT_UNKNOWN = refuse(
  'unit-unknown',
  'A tape is in view, but it could be in centimetres or in inches: say which, or move closer until its small ticks show.',
);
export const ABOVE_HORIZON = refuse(
  'too-oblique',
  'By the direction of gravity the tape is not below the camera: lay it on the floor, and hold the camera still above it.',
);

const UNIT_NAMES: Readonly<Record<TapeUnit, string>> = { cm: 'centimetres', inch: 'inches' };

/** Adds each further tape, or each further leg of a bent one, that agrees with the floor found so far. */
function joinOthers(first: Joined, others: readonly Judged[]): Joined {
  return others.reduce(({ solution, used }, { tape, verdict, cost }) => {
    const name = `tape${used.length}`;
    // A leg too blurred to show its unit can agree with the floor in only one of them.
    const units = isKnown(verdict) ? [verdict] : (['cm', 'inch'] as const);
    const agreeing = units
      .flatMap((unit) => solveWith(solution, name, tape, UNIT_CM[unit]) ?? [])
      .filter((joined) => joined.cost - solution.cost - cost <= MOST_JOINING_COST);
    const best = minBy(agreeing, (joined) => joined.cost);
    return best ? { solution: best, used: [...used, { name, tape }] } : { solution, used };
  }, first);
}

const liesAside = ({ strip }: Tape, first: Tape): boolean =>
  [-1, 1].some((along) => !isInLine(first.strip, pointOn(strip, along, 0.5)));

export const slantWarnings = (hasSecondLine: boolean, { gravity }: CalibrationHints): string[] =>
  gravity || hasSecondLine
    ? []
    : [
        'Lengths across the tape are less sure than lengths along it: bend it round a corner, or lay a second tape across it.',
      ];

const unitWarnings = ({ tape, unit }: KnownTape, told?: TapeUnit): string[] =>
  told && told !== unit && !tape.isDual
    ? [`The tape looks marked in ${UNIT_NAMES[unit]}, not ${UNIT_NAMES[told]}, and was read so.`]
    : [];

/** Small ticks vouch for both the unit and the count, and a second scale for the unit. Length only breaks a tie. */
const trustIn = ({ tape }: Judged): number => Number(showsItsUnit(tape)) + Number(hasFineTicks(tape));

function solveFirst(size: PictureSize, { tape, unit }: KnownTape, hints: CalibrationHints): Joined | Refusal {
  const solution = solveAlone(size, tape, UNIT_CM[unit], hints);
  if (!solution) return ABOVE_HORIZON;
  const middle = floorPoint((tape.scales[0].scale.marks.length * UNIT_CM[unit]) / 2, 0);
  return checkAngle(solution.camera, middle, WHAT) ?? { solution, used: [{ name: FIRST_TAPE, tape }] };
}

/** A camera from the tapes that were found, with the x axis along the clearest. */
export function fromTapes(
  size: PictureSize,
  tapes: readonly Tape[],
  hints: CalibrationHints,
  told?: TapeUnit,
): Calibration | Refusal {
  const judged = tapes.flatMap((tape) => judgeAlone(size, tape, hints, told) ?? []);
  if (tapes.length > 0 && judged.length === 0) return ABOVE_HORIZON;
  const plausible = judged.filter(({ verdict }) => verdict !== 'implausible');
  const settled = plausible.filter(({ verdict }) => isKnown(verdict));
  const lead = maxBy(settled, trustIn);
  if (!lead || !isKnown(lead.verdict)) return plausible.length > 0 && !told ? UNIT_UNKNOWN : NO_TAPE;

  const known = { tape: lead.tape, unit: lead.verdict };
  const first = solveFirst(size, known, hints);
  if (isRefusal(first)) return first;
  const { solution, used } = joinOthers(
    first,
    plausible.filter((other) => other !== lead),
  );
  const estimate = { camera: solution.camera, covariance: covarianceOf(solution, used.length) };
  return {
    kind: 'tape',
    ...estimate,
    unit: lead.tape.isDual ? (told ?? known.unit) : known.unit,
    ...drawingOf(solution, used),
    warnings: [
      ...unitWarnings(known, told),
      ...slantWarnings(
        used.some(({ tape }) => liesAside(tape, lead.tape)),
        hints,
      ),
    ],
    focalReading: hints.gravity && focalReadingOf(estimate, focalFor(size, hints)),
  };
}
