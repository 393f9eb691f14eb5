import { type ReactElement, type ReactNode, useEffect } from 'react';
import type { Roll } from '../../../combat/battle/events';
import { HEADS_WORDS, rollFor } from '../../../combat/battle/turns/rolls';
import { coinTossOf, dieFacesOf } from '../../../combat/rules/chance';
import type { Randomizer, Step } from '../../../combat/rules/tables';
import { Button } from '../../kit/button';
import { Coin, DieFace } from '../../kit/dice';
import { dice } from '../acts';

interface Key {
  readonly label: string;
  /** The key that stands for it. */
  readonly digit: number;
  readonly roll: Roll;
  readonly succeeds: boolean;
  readonly picture: ReactElement;
}

function keysFor(step: Step, randomizer: Randomizer): Key[] {
  const toss = randomizer === 'coins' && coinTossOf(step);
  if (!toss) {
    return dieFacesOf('sure').map((face) => ({
      label: `Rolled ${face}`,
      digit: face,
      roll: { face },
      succeeds: dieFacesOf(step).includes(face),
      picture: <DieFace face={face} />,
    }));
  }
  const coin = (isHeads: boolean): ReactElement => <Coin side={isHeads ? 'heads' : 'tails'} />;
  return HEADS_WORDS.slice(0, toss.coins + 1).map((label, heads) => ({
    label,
    digit: heads,
    roll: { heads },
    succeeds: heads >= toss.heads,
    picture: (
      <>
        {coin(heads > 0)}
        {toss.coins > 1 && coin(heads > 1)}
      </>
    ),
  }));
}

interface Props {
  readonly step: Step;
  readonly randomizer: Randomizer;
  readonly onRoll: (roll: Roll) => void;
  /** Buttons that say only how it went. */
  readonly children?: ReactNode;
}

/** Every result as a button, with those that succeed standing out, and the app's own roll. */
export function RollPad({ step, randomizer, onRoll, children }: Props): ReactElement {
  const keys = keysFor(step, randomizer);
  useEffect(() => {
    const press = ({ key, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
      const typed = keys.find(({ digit }) => String(digit) === key);
      if (typed && !(repeat || ctrlKey || metaKey || altKey || document.querySelector('dialog[open]')))
        onRoll(typed.roll);
    };
    document.addEventListener('keydown', press);
    return () => document.removeEventListener('keydown', press);
  });
  return (
    <>
      <div className="roll-pad">
        {keys.map(({ label, digit, roll, succeeds, picture }) => (
          <button
            key={label}
            type="button"
            aria-label={label}
            aria-keyshortcuts={String(digit)}
            data-succeeds={succeeds}
            onClick={() => onRoll(roll)}
          >
            {picture}
          </button>
        ))}
      </div>
      <div className="roll-for-me">
        {children ?? <span className="quiet">Tap your {randomizer === 'die' ? 'roll' : 'toss'}, or</span>}
        <Button
          tone="primary"
          icon={children ? undefined : 'die'}
          onClick={() => onRoll(rollFor(step, randomizer, dice))}
        >
          Roll for me
        </Button>
      </div>
    </>
  );
}
