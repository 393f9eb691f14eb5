import { capital } from './queries/words';

/** Reasons that hang on a measurement or on judging a toy, which the players may know better. */
const OVERRULABLE = [
  'unfair',
  'range',
  'arc',
  'tooHard',
  'tooFar',
  'jetPath',
  'immobile',
  'noBoost',
  'friend',
  'tooBig',
  'mustChain',
] as const;

type Reason =
  | (typeof OVERRULABLE)[number]
  | 'malformed'
  | 'unknown'
  | 'notNow'
  | 'over'
  | 'notYourTurn'
  | 'alreadyActed'
  | 'noActivations'
  | 'offField'
  | 'cannotAct'
  | 'noPilot'
  | 'aboard'
  | 'notAboard'
  | 'sheltered'
  | 'noSuchGear'
  | 'tierUnknown'
  | 'cannotThrow'
  | 'selfHarm'
  | 'wrongBystander'
  | 'enemyPart'
  | 'full'
  | 'tooHeavy'
  | 'wrongVariant'
  | 'needsAllActions'
  | 'wrongRoll'
  | 'wrongParts'
  | 'cannotCarry'
  | 'cannotBoard'
  | 'breaksRules';

export interface RuleRefusal {
  readonly reason: Reason;
  /** A sentence for a child. */
  readonly message: string;
  /** The same event with `overrule: true` gets past this one. */
  readonly overrulable: boolean;
}

export const refusal = (reason: Reason, message: string): RuleRefusal => ({
  reason,
  message: capital(message),
  overrulable: (OVERRULABLE as readonly Reason[]).includes(reason),
});

/** Unwinds a half-made change. It never leaves this folder: `attempt` turns it back into a value. */
class Refused {
  readonly refusal: RuleRefusal;

  constructor(cause: RuleRefusal) {
    this.refusal = cause;
  }
}

export function refuse(reason: Reason, message: string): never {
  throw new Refused(refusal(reason, message));
}

/** Refuses, unless there is nothing wrong or the players have overruled it. */
export function heed(objection: RuleRefusal | null, { overrule }: { readonly overrule?: boolean }): void {
  if (objection && !(objection.overrulable && overrule)) throw new Refused(objection);
}

export type Result<Value> = ({ readonly ok: true } & Value) | { readonly ok: false; readonly refusal: RuleRefusal };

export function attempt<Value extends object>(work: () => Value): Result<Value> {
  try {
    return { ok: true, ...work() };
  } catch (error) {
    if (error instanceof Refused) return { ok: false, refusal: error.refusal };
    throw error;
  }
}
