import { type ReactElement, useState } from 'react';
import { FATES, type Fate, type ToldFighter, type ToldSide } from '../../../combat/campaign/by-hand';
import type { RosterUnit } from '../../../combat/campaign/roster';
import { armyStyle } from '../../gear/armies';
import { Button, RoundButton } from '../../kit/button';
import { LONGEST_NAME } from '../../kit/text-limits';
import { Snapshot } from '../pieces';
import { ToySheet } from './toy-sheet';

const FATE_WORDS: Readonly<Record<Fate, string>> = { stood: 'still standing', fell: 'fell', last: 'fell last' };

interface Props {
  readonly side: ToldSide;
  readonly number: number;
  readonly units: readonly RosterUnit[];
  readonly roster: readonly RosterUnit[];
  /** The scene's side objective, in words. */
  readonly objective?: string;
  readonly onChange: (change: Partial<ToldSide>) => void;
  readonly onRemove?: () => void;
}

export function SideCard({ side, number, units, roster, objective, onChange, onRemove }: Props): ReactElement {
  const [isPicking, setPicking] = useState(false);
  const { army, name, won, honored, fighters } = side;
  const nextFate = (fighter: ToldFighter): void => {
    const fate = FATES[(FATES.indexOf(fighter.fate) + 1) % FATES.length];
    onChange({ fighters: fighters.map((each) => (each === fighter ? { ...each, fate } : each)) });
  };
  return (
    <fieldset className="card stack side-card" style={armyStyle(army)} aria-label={`Side ${number}`}>
      <div className="fields">
        <span className="field">
          <input
            value={name}
            dir="auto"
            aria-label="Its name"
            maxLength={LONGEST_NAME}
            onChange={({ target }) => onChange({ name: target.value })}
          />
        </span>
        <Button icon="crown" aria-pressed={won} onClick={() => onChange({ won: !won })}>
          {won ? 'Won!' : 'Won?'}
        </Button>
        {onRemove && <RoundButton icon="close" label="Remove this side" word="Drop" onClick={onRemove} />}
      </div>
      <div className="tiles">
        {fighters.map((fighter) => (
          <Button key={fighter.id} className="tile" onClick={() => nextFate(fighter)}>
            <Snapshot {...{ army }} size={fighter.size} portrait={fighter.portrait} fell={fighter.fate !== 'stood'} />
            <bdi>{fighter.name}</bdi>
            <small aria-live="polite">{FATE_WORDS[fighter.fate]}</small>
          </Button>
        ))}
        <Button className="tile" icon="plus" onClick={() => setPicking(true)}>
          Toys
        </Button>
      </div>
      {objective && (
        <Button
          icon={honored ? 'check' : 'medal'}
          aria-pressed={honored}
          onClick={() => onChange({ honored: !honored })}
        >
          {objective}
        </Button>
      )}
      {isPicking && (
        <ToySheet
          {...{ side, units, roster }}
          onChange={(picked) => onChange({ fighters: picked })}
          onClose={() => setPicking(false)}
        />
      )}
    </fieldset>
  );
}
