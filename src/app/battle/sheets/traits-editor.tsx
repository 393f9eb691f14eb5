import { type ReactElement, useState } from 'react';
import type { EventOf } from '../../../combat/battle/events';
import { SEATS, type UnitSetup } from '../../../combat/battle/setup';
import { capital } from '../../../combat/battle/words';
import { isMachine } from '../../../combat/rules/profile';
import { SIDES, SIZE_TABLE } from '../../../combat/rules/tables';
import { Notice } from '../../kit/notice';
import { correct } from '../acts';
import { Group, Switch, toggled } from '../picks';

const SEAT_NAMES: Readonly<Record<UnitSetup['seat'], string>> = {
  saddle: 'Saddle',
  openCockpit: 'Open cockpit',
  canopy: 'Canopy',
};

/** A unit's armor, sides and seat. What the rules forbid is refused with the reason. */
export function TraitsEditor({ unit }: { readonly unit: UnitSetup }): ReactElement {
  const [problem, setProblem] = useState<string | null>(null);
  const { armors, mostSuperSides } = SIZE_TABLE[unit.size];
  const trait = (name: string, on: boolean, traits: EventOf<'edit'>['traits']): ReactElement => (
    <Switch key={name} on={on} onClick={() => setProblem(correct({ type: 'edit', unit: unit.id, traits }))}>
      {name}
    </Switch>
  );
  const sides = (list: 'weakSides' | 'superSides'): ReactElement[] =>
    SIDES.map((side) => trait(capital(side), unit[list].includes(side), { [list]: toggled(unit[list], side) }));
  return (
    <>
      {problem && <Notice tone="problem">{problem}</Notice>}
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
      {mostSuperSides > 0 && <Group title="Super armor">{sides('superSides')}</Group>}
    </>
  );
}
