import { type Circumstances, type HitChance, hitChance } from '../../combat/rules/chance';
import { bandLimits, bandOf, reachOf } from '../../combat/rules/range';
import type { RangeBand, Size } from '../../combat/rules/tables';
import type { Cm } from '../../geometry/units';
import type { Cure, Reading } from '../../vision/reconstruct/gap-reading';

interface ShotRules extends Circumstances {
  readonly shooter: Size;
  readonly micro: boolean;
  /** The picture is still, so no step will help. */
  readonly isPhoto?: boolean;
}

interface BandOutcome extends HitChance {
  readonly band: RangeBand | 'outOfRange';
}

/** The referee's word on a shot: the likeliest outcome, and how sure it is. */
export interface Call extends BandOutcome {
  /** A band's limit lies inside the interval, and changes the roll. */
  readonly tooClose: boolean;
  /** Every outcome that the interval allows, nearest first, and the limits between them. */
  readonly outcomes: readonly BandOutcome[];
  readonly limitsCm: readonly Cm[];
  /** False when too close, while a toy stands on a hill of unknown height or is hidden, where a tap for a toy found none, and while the scale is disputed. */
  readonly confident: boolean;
  /** How to settle it; null when confident. */
  readonly advice: string | null;
}

const ADVICE: Readonly<Record<Cure, string>> = {
  'step-left': 'Step to your left and look again.',
  'step-right': 'Step to your right and look again.',
  'step-closer': 'Step closer and look again.',
  'move-reference': 'Lay the sheet or the tape between the two toys.',
  'measure-hill': 'Tell me how high the hill is.',
  uncover: 'Something is in the way. I am waiting to see the toy again.',
  'choose-scale': 'The sheet and the tape disagree. Tell me which to trust.',
  'confirm-spot': 'I see no toy there. Tap well inside it, or say that you mean the floor.',
};

const PHOTO_ADVICE = 'A closer picture, from the side of the gap, would settle it.';

/** Doubts that no interval holds: only the players, or a clear view, can settle them. */
const OPEN_QUESTIONS: readonly Cure[] = ['confirm-spot', 'uncover', 'choose-scale'];

export function callShot(
  { lengthCm, plusMinusCm, cure }: Pick<Reading, 'lengthCm' | 'plusMinusCm' | 'cure'>,
  shot: ShotRules,
): Call {
  const outcomeAt = (distanceCm: number): BandOutcome => {
    const band = bandOf(distanceCm, shot.shooter, shot.micro);
    return { band, ...hitChance(band, shot) };
  };
  const limitsCm = bandLimits(shot.shooter, shot.micro)
    .map((limit) => limit.limitCm)
    .filter((limitCm) => lengthCm - plusMinusCm <= limitCm && limitCm < lengthCm + plusMinusCm);
  const outcomes = [...limitsCm, lengthCm + plusMinusCm].map(outcomeAt);
  const tooClose = outcomes.some(({ step }) => step !== outcomes[0].step);
  const confident = !tooClose && cure !== 'measure-hill' && !OPEN_QUESTIONS.includes(cure);
  return {
    ...outcomeAt(lengthCm),
    tooClose,
    outcomes,
    limitsCm,
    confident,
    advice: confident ? null : shot.isPhoto && cure.startsWith('step') ? PHOTO_ADVICE : ADVICE[cure],
  };
}

/** Whether a unit can reach something (R9), or 'maybe' where its reach ends inside the interval. */
export function callReach(
  { lengthCm, plusMinusCm, cure }: Reading,
  size: Size,
  micro: boolean,
): 'yes' | 'maybe' | 'no' {
  if (OPEN_QUESTIONS.includes(cure)) return 'maybe';
  const reachCm = reachOf(size, micro);
  if (lengthCm + plusMinusCm <= reachCm) return 'yes';
  return lengthCm - plusMinusCm <= reachCm ? 'maybe' : 'no';
}
