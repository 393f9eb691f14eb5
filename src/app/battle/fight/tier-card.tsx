import type { ReactElement } from 'react';
import { gearName, the } from '../../../combat/battle/queries/words';
import type { Gear } from '../../../combat/battle/setup/setup';
import type { Unit } from '../../../combat/battle/state';
import { type Armament, TierPicks } from '../../gear/picks';
import { act } from '../acts';
import { session } from '../session';

/** Asks for a tier by picture, the first time that it matters. A weapon takes the picture's name and reach too. */
export function TierCard({ unit, gear, beside }: { unit: Unit; gear: Gear; beside?: ReactElement }): ReactElement {
  const pick = (weapon: Armament): void => {
    const described = gear.kind === 'weapon' ? { ...gear, ...weapon } : { ...gear, tier: weapon.tier };
    const { aim } = session.state;
    act([{ type: 'describe', gear: described }], { aim: aim && { ...aim, option: aim.option ?? gear.id } });
  };
  return (
    <>
      <div className="actor">
        <p className="call">
          Pick {the(unit)}'s {gearName(gear)}
        </p>
        {beside}
      </div>
      <TierPicks size={unit.size} onPick={pick} />
    </>
  );
}
