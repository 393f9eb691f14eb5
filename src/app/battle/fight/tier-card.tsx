import type { ReactElement } from 'react';
import { gearName, the } from '../../../combat/battle/queries/words';
import type { Gear } from '../../../combat/battle/setup/setup';
import type { Unit } from '../../../combat/battle/state';
import { type Armament, TierPicks } from '../../gear/picks';
import { act } from '../acts';
import { session } from '../session';

interface Props {
  readonly unit: Unit;
  readonly gear: Gear;
  readonly beside?: ReactElement;
  /** Whether the gear, so described, would bounce off what it is aimed at. */
  readonly bounces?: (gear: Gear) => boolean;
}

/** Asks for a tier by picture, the first time that it matters. A weapon takes the picture's name and reach too. */
export function TierCard({ unit, gear, beside, bounces }: Props): ReactElement {
  const describedAs = (weapon: Armament): Gear =>
    gear.kind === 'weapon' ? { ...gear, ...weapon } : { ...gear, tier: weapon.tier };
  const pick = (weapon: Armament): void => {
    const { aim } = session.state;
    act([{ type: 'describe', gear: describedAs(weapon) }], { aim: aim && { ...aim, option: aim.option ?? gear.id } });
  };
  return (
    <>
      <div className="actor">
        <p className="call">
          Pick {the(unit)}'s {gearName(gear)}
        </p>
        {beside}
      </div>
      <TierPicks size={unit.size} onPick={pick} bounces={(weapon) => Boolean(bounces?.(describedAs(weapon)))} />
    </>
  );
}
