import {
  BAND_TABLE,
  type Band,
  type CoinToss,
  type Randomizer,
  STEP_FOR,
  STEP_TABLE,
  STEPS,
  type Step,
} from './tables';

export interface Circumstances {
  readonly titanTarget?: boolean;
  readonly pilotTarget?: boolean;
  readonly scope?: boolean;
  /** A handicap that the players agreed. */
  readonly isHelped?: boolean;
}

export interface Modifier {
  readonly cause: 'titan' | 'pilot' | 'scope' | 'help';
  /** Up the ladder is positive. */
  readonly steps: 1 | -1;
}

export interface HitChance {
  readonly step: Step;
  /** Only those that moved the step, in the order applied. */
  readonly modifiers: readonly Modifier[];
}

export const probabilityOf = (step: Step, randomizer: Randomizer): number => STEP_TABLE[step].odds[randomizer];

export const dieFacesOf = (step: Step): readonly number[] => STEP_TABLE[step].dieFaces;

export const coinTossOf = (step: Step): CoinToss | null => STEP_TABLE[step].toss;

const isBelow = (step: Step, other: Step): boolean => STEPS.indexOf(step) > STEPS.indexOf(other);

/** The step that an attack in this band rolls at, and why (R18, U9). */
export function hitChance(band: Band, { titanTarget, pilotTarget, scope, isHelped }: Circumstances = {}): HitChance {
  if (band === 'outOfRange') return { step: 'none', modifiers: [] };
  let step: Step = band === 'melee' ? STEP_FOR.melee : BAND_TABLE[band].step;
  const modifiers: Modifier[] = [];
  const apply = (cause: Modifier['cause'], steps: Modifier['steps']): void => {
    step = STEPS[STEPS.indexOf(step) - steps];
    modifiers.push({ cause, steps });
  };
  if (pilotTarget) apply('pilot', -1);
  else if (titanTarget && isBelow(step, 'sure')) apply('titan', 1);
  if (scope && isBelow(step, 'likely')) apply('scope', 1);
  if (isHelped && isBelow(step, 'sure')) apply('help', 1);
  return { step, modifiers };
}
