import { type ReactElement, type ReactNode, useRef } from 'react';
import { capital } from '../../../combat/battle/queries/words';
import { hitsToDestroy } from '../../../combat/campaign/roster-edits';
import { isolated } from '../../../combat/campaign/words';
import { RoundButton } from '../../kit/button';
import { flash } from '../../kit/flash';
import { LONGEST_NAME, LONGEST_UNIT_WORDS } from '../../kit/text-limits';
import { useTypedField } from '../../kit/typed-field';
import { changeUnit, nameFor, takenNames } from '../../war/units';
import { Measure } from '../measure';
import { paintOf } from '../paint';
import type { Editing } from './use-editing';

interface Props extends Editing {
  /** The portrait. */
  readonly children: ReactNode;
}

export function CollectorsCard({ unit, change, children }: Props): ReactElement {
  const rename = (name: string): unknown => change((old) => ({ ...old, name }));
  // A name that is rubbed out letter by letter comes back whole, and not as its first letter.
  const name = useTypedField(unit.name, (text, before) => rename(text || before));
  // However often the die is rolled, Undo goes back to the name from before the first roll.
  const rolled = useRef({ from: unit.name, to: unit.name });
  const roll = async (): Promise<void> => {
    const from = rolled.current.to === unit.name ? rolled.current.from : unit.name;
    rolled.current = { from, to: nameFor(unit.size, await takenNames()) };
    rename(rolled.current.to);
    flash(`It was ${isolated(from)}.`, () => changeUnit(unit.id, (old) => ({ ...old, name: from })));
  };
  const words = useTypedField(unit.words, (text) => change((old) => ({ ...old, words: text })));
  return (
    <div className="collectors-card" style={paintOf(unit.army)}>
      <div className="name-plate">
        <input
          {...name}
          aria-label="Name"
          placeholder={unit.name}
          maxLength={LONGEST_NAME}
          spellCheck={false}
          enterKeyHint="done"
          onKeyDown={(event) => event.key === 'Enter' && !event.nativeEvent.isComposing && event.currentTarget.blur()}
        />
        <RoundButton icon="die" label="Roll another name" onClick={roll} />
      </div>
      <div className="art">
        {children}
        <p className="hint-line">Tap a part of it!</p>
      </div>
      <p className="vitals">
        <strong>{capital(unit.size)}</strong>
        <span>{unit.shape && <Measure shape={unit.shape} />}</span>
        <strong className="toughness">Takes {hitsToDestroy(unit)} hits</strong>
      </p>
      <textarea
        {...words}
        aria-label="A few words about it"
        placeholder="A few words about it…"
        rows={2}
        maxLength={LONGEST_UNIT_WORDS}
      />
    </div>
  );
}
