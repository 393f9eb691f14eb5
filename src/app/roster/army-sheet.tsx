import '../kit/form.css';
import { type ReactElement, useState } from 'react';
import { armiesOf, armyKey } from '../../combat/campaign/roster-armies';
import { BottomSheet } from '../kit/bottom-sheet';
import { Button } from '../kit/button';
import { LONGEST_NAME } from '../kit/text-limits';
import { useTypedField } from '../kit/typed-field';
import { readUnits } from '../war/units';

/** For a child who would rather not type. */
const READY_NAMES = ['Rug Rangers', 'Sofa Squad', 'Night Owls', 'Crumb Crew'];

interface Props {
  readonly army: string;
  readonly onChange: (army: string) => void;
}

interface ArmySheetProps extends Props {
  readonly title: string;
  /** The armies that there are. */
  readonly known: readonly string[];
  readonly onClose: () => void;
}

export function ArmySheet({ title, army, known, onChange, onClose }: ArmySheetProps): ReactElement {
  const field = useTypedField(army, onChange);
  const ready = READY_NAMES.filter((name) => !known.some((other) => armyKey(other) === armyKey(name)));
  const pick = (name: string): void => {
    onChange(name);
    onClose();
  };
  return (
    <BottomSheet title={title} onClose={onClose}>
      <div className="row army-choices">
        {[...known, ...ready, ''].map((name) => (
          <Button
            key={name}
            icon={known.includes(name) ? 'flag' : name ? 'plus' : 'close'}
            aria-pressed={armyKey(name) === armyKey(army)}
            onClick={() => pick(name)}
          >
            <bdi>{name || 'No army'}</bdi>
          </Button>
        ))}
      </div>
      <form
        className="fields"
        onSubmit={(event) => {
          event.preventDefault();
          onClose();
        }}
      >
        <label className="field">
          Or make up a name
          <input {...field} maxLength={LONGEST_NAME} />
        </label>
        <Button type="submit" tone="good" icon="check">
          Done
        </Button>
      </form>
    </BottomSheet>
  );
}

/** Says which army, and opens the choice. */
export function ArmyButton({ army, onChange }: Props): ReactElement {
  const [known, setKnown] = useState<readonly string[] | null>(null);
  const open = async (): Promise<void> => setKnown(armiesOf(await readUnits()).flatMap(({ name }) => name || []));
  return (
    <>
      <Button className="army-button" icon="flag" aria-label={`Army: ${army || 'none'}`} onClick={open}>
        <bdi>{army || 'Army'}</bdi>
      </Button>
      {known && (
        <ArmySheet title="Which army?" army={army} known={known} onChange={onChange} onClose={() => setKnown(null)} />
      )}
    </>
  );
}
