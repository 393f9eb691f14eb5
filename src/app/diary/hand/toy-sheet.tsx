import { type FormEvent, type ReactElement, useState } from 'react';
import type { ToldFighter, ToldSide } from '../../../combat/campaign/by-hand';
import type { RosterUnit } from '../../../combat/campaign/roster';
import { armiesOf, armyKey, type RosterArmy, unitsMatching, unitsNamed } from '../../../combat/campaign/roster-armies';
import { isolated } from '../../../combat/campaign/words';
import { freshId } from '../../../storage/fresh-id';
import { BottomSheet } from '../../kit/bottom-sheet';
import { Button, Tile, Tiles } from '../../kit/button';
import { Notice } from '../../kit/notice';
import { LONGEST_NAME } from '../../kit/text-limits';
import { UnitPortrait } from '../../war/unit-portrait';
import { fighterFrom } from './telling';

/** Typing finds the others. */
const MOST_SHOWN = 48;

interface Props {
  readonly side: ToldSide;
  /** Those that no other side has. */
  readonly units: readonly RosterUnit[];
  readonly roster: readonly RosterUnit[];
  readonly onChange: (fighters: ToldFighter[]) => void;
  readonly onClose: () => void;
}

export function ToySheet({ side: { name, fighters }, units, roster, onChange, onClose }: Props): ReactElement {
  const [typed, setTyped] = useState('');
  const [wasSearch, setWasSearch] = useState(false);
  const [complaint, setComplaint] = useState<string | null>(null);
  const isOwn = (army: RosterArmy): number => Number(armyKey(army.name) === armyKey(name));
  const ownFirst = armiesOf(units)
    .sort((first, second) => isOwn(second) - isOwn(first))
    .flatMap((army) => army.units);
  const shown = unitsMatching(ownFirst, typed).slice(0, MOST_SHOWN);
  const has = (id: string): boolean => fighters.some((fighter) => fighter.id === id);
  const drop = (id: string): void => onChange(fighters.filter((fighter) => fighter.id !== id));
  /** False if the name is that of a roster toy which cannot join. */
  const addTyped = (): boolean => {
    const named = unitsNamed(ownFirst, typed);
    const [known] = unitsNamed(roster, typed);
    if (known && named.length === 0) {
      setComplaint(`${isolated(known.name)} is resting, or on another side.`);
      return false;
    }
    const unit = named.find(({ id }) => !has(id));
    if (unit) onChange([...fighters, fighterFrom(unit)]);
    else if (typed.trim() && !known)
      onChange([...fighters, { id: freshId(), name: typed.trim(), size: 'figure', fate: 'stood' }]);
    setTyped('');
    return true;
  };
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    addTyped();
  };
  const type = (text: string): void => {
    setTyped(text);
    setWasSearch(false);
    setComplaint(null);
  };
  const toggle = (unit: RosterUnit): void => {
    setWasSearch(true);
    if (has(unit.id)) drop(unit.id);
    else onChange([...fighters, fighterFrom(unit)]);
  };
  // Words were a name, unless a toy that they found was then tapped.
  const close = (): void => {
    if (wasSearch || complaint || addTyped()) onClose();
  };
  return (
    <BottomSheet title={`Who fought for ${isolated(name)}?`} onClose={close}>
      <form className="fields" onSubmit={submit}>
        <label className="field">
          A toy’s name
          <input value={typed} dir="auto" maxLength={LONGEST_NAME} onChange={({ target }) => type(target.value)} />
        </label>
        <Button type="submit" icon="plus">
          Add
        </Button>
      </form>
      {complaint && <Notice tone="problem">{complaint}</Notice>}
      <Tiles>
        {fighters
          .filter(({ id }) => !units.some((unit) => unit.id === id))
          .map(({ id, name: own, size }) => (
            <Tile key={id} pressed picture={<UnitPortrait unit={{ size }} />} onClick={() => drop(id)}>
              <bdi>{own}</bdi>
            </Tile>
          ))}
        {shown.map((unit) => (
          <Tile
            key={unit.id}
            pressed={has(unit.id)}
            picture={<UnitPortrait unit={unit} />}
            onClick={() => toggle(unit)}
          >
            <bdi>{unit.name}</bdi>
          </Tile>
        ))}
      </Tiles>
      <Button tone="good" icon="check" onClick={close}>
        Done
      </Button>
    </BottomSheet>
  );
}
