import type { ReactElement } from 'react';
import { coinTossOf, dieFacesOf } from '../../combat/rules/chance';
import type { Randomizer, Step } from '../../combat/rules/tables';
import { CoinsThatHit, DiceThatHit } from './dice';
import { Icon } from './icon';

interface Props {
  readonly step: Step;
  readonly randomizer: Randomizer;
  /** Leaves out the faces that miss. */
  readonly brief?: boolean;
}

/** What must be rolled or tossed at a step of the ladder, in pictures. */
export function WhatHits({ step, randomizer, brief }: Props): ReactElement {
  const toss = coinTossOf(step);
  if (!toss) {
    return (
      <span className="faces">
        <Icon name={step === 'sure' ? 'burst' : 'close'} />
        {step === 'sure' ? 'Sure hit, no roll!' : 'No shot'}
      </span>
    );
  }
  return randomizer === 'coins' ? (
    <CoinsThatHit {...toss} />
  ) : (
    <DiceThatHit lowestHit={dieFacesOf(step)[0]} brief={brief} />
  );
}

/** What the target must roll or toss to dodge. */
export function DodgeFaces({ step, randomizer }: Props): ReactElement {
  return (
    <span
      role="img"
      aria-label={randomizer === 'die' ? `on ${dieFacesOf(step).join(' or ')}` : `on ${coinTossOf(step)?.heads} heads`}
    >
      <span aria-hidden="true">
        <WhatHits step={step} randomizer={randomizer} brief />
      </span>
    </span>
  );
}
