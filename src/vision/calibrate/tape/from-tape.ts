import type { PictureSize } from '../../../geometry/camera';
import { floorPoint } from '../../../geometry/units';
import { type Calibration, type CalibrationHints, type Refusal, refuse, type TapeUnit } from '../calibration';
import type { Solution } from '../lens-mixture';
import { lensPriorFor } from '../lens-prior';
import { focalReadingOf } from '../model-error';
import { checkAngle } from '../view-checks';
import { isInLine, pointOn } from './detect/strip';
import { drawingOf, type NamedTape } from './fit/drawing';
import { FIRST_TAPE, finished, solveWith } from './fit/solve';
import { type SolvedTape, settleUnit } from './fit/unit';
import { lengthCmOf, type Tape } from './read/tape';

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

/** Adds each further tape, or each further piece of one, that agrees with the floor found so far. */
function joinOthers(first: SolvedTape, others: readonly SolvedTape[]): Joined {
  return others.reduce<Joined>(
    ({ solution, used }, { tape, solution: alone }) => {
      const name = `tape${used.length}`;
      const joined = solveWith(solution, name, tape, true);
      return joined && joined.cost - solution.cost - alone.cost <= MOST_JOINING_COST
        ? { solution: joined, used: [...used, { name, tape }] }
        : { solution, used };
    },
    { solution: first.solution, used: [{ name: FIRST_TAPE, tape: first.tape }] },
  );
}

const liesAside = ({ strip }: Tape, first: Tape): boolean =>
  [-1, 1].some((along) => !isInLine(first.strip, pointOn(strip, along, 0.5)));

export const slantWarnings = (hasSecondLine: boolean, { gravity }: CalibrationHints): string[] =>
  gravity || hasSecondLine
    ? []
    : [
        'Lengths across the tape are less sure than lengths along it: lay it between the toys, or lay a ruler across it.',
      ];

/** The unit to report. A dual tape is in whichever the players like. */
export const unitOf = ({ scale, isDual }: Tape, told?: TapeUnit): TapeUnit => (isDual ? (told ?? 'cm') : scale.unit);

const unitWarnings = (unit: TapeUnit, told?: TapeUnit): string[] =>
  told && told !== unit
    ? [`The tape looks marked in ${UNIT_NAMES[unit]}, not ${UNIT_NAMES[told]}, and was read so.`]
    : [];

/** A camera from the tapes that were found, with the x axis along the longest. */
export function fromTapes(
  size: PictureSize,
  tapes: readonly Tape[],
  hints: CalibrationHints,
  told?: TapeUnit,
): Calibration | Refusal {
  const verdicts = tapes.map((tape) => settleUnit(size, tape, hints, told));
  const [lead, ...others] = verdicts.filter((verdict) => typeof verdict !== 'string');
  if (!lead) return verdicts.length === 0 ? NO_TAPE : verdicts.includes('unit-unknown') ? UNIT_UNKNOWN : ABOVE_HORIZON;
  const flat = checkAngle(lead.solution.camera, floorPoint(lengthCmOf(lead.tape.scale) / 2, 0), WHAT);
  if (flat) return flat;

  const { solution, used } = joinOthers(lead, others);
  const fit = finished(solution, used.length, hints);
  const unit = unitOf(lead.tape, told);
  return {
    kind: 'tape',
    camera: fit.camera,
    covariance: fit.covariance,
    unit,
    ...drawingOf(fit, used),
    warnings: [
      ...unitWarnings(unit, told),
      ...slantWarnings(
        used.some(({ tape }) => liesAside(tape, lead.tape)),
        hints,
      ),
    ],
    focalReading: hints.gravity && focalReadingOf(fit, lensPriorFor(size, hints)),
  };
}
