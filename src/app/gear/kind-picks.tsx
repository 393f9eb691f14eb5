import type { ReactElement } from 'react';
import { GEAR_KINDS, type Gear } from '../../combat/battle/setup/setup';
import { isMachine } from '../../combat/rules/profile';
import type { Size } from '../../combat/rules/tables';
import { Tile } from '../kit/button';
import { GearPicture, lookOf } from './gear-picture';

/** What a kind is called, and what it starts as. */
interface PickedKind {
  readonly label: string;
  readonly start?: Partial<Gear>;
}

const KINDS: Readonly<Record<Gear['kind'], PickedKind>> = {
  plain: { label: 'Spare part' },
  armor: { label: 'Helmet', start: { name: 'helmet' } },
  weapon: { label: 'Weapon' },
  pet: { label: 'Pet' },
  scope: { label: 'Scope' },
  thrusters: { label: 'Jetpack', start: { weakSide: 'back' } },
  antenna: { label: 'Antenna' },
  gadget: { label: 'Power', start: { ability: 'grapple', name: 'grapple' } },
};

const MACHINE_KINDS: typeof KINDS = {
  ...KINDS,
  armor: { label: 'Armor', start: { name: 'armor plate' } },
  thrusters: { ...KINDS.thrusters, label: 'Thrusters' },
};

interface Props {
  readonly size: Size;
  readonly picked?: Gear['kind'];
  readonly onPick: (start: Omit<Gear, 'id'>) => void;
}

export function KindPicks({ size, picked, onPick }: Props): ReactElement {
  const kinds = isMachine(size) ? MACHINE_KINDS : KINDS;
  return (
    <div className="armoury kinds">
      {GEAR_KINDS.map((kind) => (
        <Tile
          key={kind}
          picture={<GearPicture look={lookOf({ kind })} />}
          pressed={picked && kind === picked}
          onClick={() => onPick({ ...kinds[kind].start, kind })}
        >
          {kinds[kind].label}
        </Tile>
      ))}
    </div>
  );
}
