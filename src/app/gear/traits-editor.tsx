import type { ReactElement } from 'react';
import type { EventOf } from '../../combat/battle/events';
import { capital } from '../../combat/battle/queries/words';
import { SEATS, type UnitSetup } from '../../combat/battle/setup/setup';
import { isMachine } from '../../combat/rules/profile';
import { SIDES, SIZE_TABLE } from '../../combat/rules/tables';
import { type Limit, useLimits } from './limits';
import { Group, Switch, toggled } from './picks';

const SEAT_NAMES: Readonly<Record<UnitSetup['seat'], string>> = {
  saddle: 'Saddle',
  openCockpit: 'Open cockpit',
  canopy: 'Canopy',
};

type Traits = EventOf<'edit'>['traits'];

interface Props {
  readonly unit: UnitSetup;
  /** The answer is why it cannot be so, or null. */
  readonly onEdit: (traits: Traits) => string | null;
}

/** A unit's armor, sides and seat. What the rules forbid is refused with the reason. */
export function TraitsEditor({ unit, onEdit }: Props): ReactElement {
  const [refusal, attempt] = useLimits();
  const { armors } = SIZE_TABLE[unit.size];
  const trait = (name: string, on: boolean, traits: Traits, limit?: Limit): ReactElement => (
    <Switch key={name} on={on} onClick={() => attempt(onEdit(traits), limit)}>
      {name}
    </Switch>
  );
  const sides = (list: 'weakSides' | 'superSides', limit?: Limit): ReactElement[] =>
    SIDES.map((side) => trait(capital(side), unit[list].includes(side), { [list]: toggled(unit[list], side) }, limit));
  return (
    <>
      {isMachine(unit.size) ? (
        <>
          <Group title="Armor">{armors.map((armor) => trait(capital(armor), armor === unit.armor, { armor }))}</Group>
          <Group title="Body">
            {trait('A jet', unit.jet, { jet: !unit.jet })}
            {trait('Needs a pilot', unit.needsPilot, { needsPilot: !unit.needsPilot })}
          </Group>
          <Group title="Seat">{SEATS.map((seat) => trait(SEAT_NAMES[seat], seat === unit.seat, { seat }))}</Group>
        </>
      ) : (
        <p>A figure is armored while one of its parts is a helmet.</p>
      )}
      <Group title="Weak sides">{sides('weakSides')}</Group>
      <Group title="Super armor">{sides('superSides', 'superSides')}</Group>
      {refusal}
    </>
  );
}
