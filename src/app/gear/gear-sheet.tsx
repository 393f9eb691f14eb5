import type { ReactElement, ReactNode } from 'react';
import { capital } from '../../combat/battle/queries/words';
import type { Gear } from '../../combat/battle/setup/setup';
import { ABILITIES, SPECIALS } from '../../combat/battle/tables';
import {
  BAND_TABLE,
  MOUNTS,
  type Mount,
  RANGE_BANDS,
  SIDES,
  SIZE_TABLE,
  type Size,
  TIER_TABLE,
} from '../../combat/rules/tables';
import { cm } from '../../geometry/units';
import { BottomSheet } from '../kit/bottom-sheet';
import { Button } from '../kit/button';
import { KindPicks } from './kind-picks';
import { type Limit, useLimits } from './limits';
import { Group, Switch, TierPicks, toggled } from './picks';

interface Props {
  readonly gear: Gear;
  readonly size: Size;
  readonly builtIn: boolean;
  /** The answer is why it cannot be so, or null. */
  readonly onChange: (gear: Gear) => string | null;
  /** Whether a weapon can be moved between hand, turret and hull, which changes the count of parts. */
  readonly mounts?: boolean;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

const MOUNT_NAMES: Readonly<Record<Mount, string>> = { hand: 'in a hand', turret: 'on a turret', builtIn: 'built in' };

/** Says what one part really is. What the rules forbid is offered too, and refused with the reason. */
export function GearSheet({ gear, size, builtIn, onChange, mounts, onClose, children }: Props): ReactElement {
  const [refusal, attempt] = useLimits();
  const { id, kind, tier, ability, specials = [] } = gear;
  const describe = (described: Gear, limit?: Limit): void => attempt(onChange(described), limit);
  const trait = (name: string, on: boolean, change: Partial<Gear>, limit?: Limit): ReactElement => (
    <Switch key={name} on={on} onClick={() => describe({ ...gear, ...change }, limit)}>
      {capital(name)}
    </Switch>
  );
  const mount = builtIn ? 'builtIn' : (gear.mount ?? 'hand');
  const ranges = RANGE_BANDS.map((band) => ({
    band,
    rangeCm: band === 'far' ? undefined : cm(BAND_TABLE[band].limitCm * SIZE_TABLE[size].bandFactor),
  }));
  return (
    <BottomSheet title={builtIn ? 'What is built in?' : 'What is this part?'} onClose={onClose}>
      <KindPicks size={size} picked={kind} onPick={(start) => start.kind !== kind && describe({ id, ...start })} />
      {kind === 'gadget' && (
        <Group title="Its power">
          {ABILITIES.map((each) => trait(each, each === ability, { ability: each, name: each }))}
        </Group>
      )}
      {(kind === 'weapon' || kind === 'pet' || ability === 'aura') && (
        <Group title="As strong as">
          <TierPicks
            size={size}
            withTooHeavy
            isPicked={(weapon) => weapon.tier === tier && weapon.melee === (gear.melee ?? false)}
            onPick={(weapon) =>
              describe(
                {
                  ...gear,
                  ...(kind === 'weapon' ? weapon : { tier: weapon.tier }),
                  specials: specials.slice(0, TIER_TABLE[weapon.tier].mostSpecials),
                },
                'tier',
              )
            }
          />
        </Group>
      )}
      {kind === 'weapon' && tier && (
        <Group title="Specials">
          {SPECIALS.map((special) =>
            trait(special, specials.includes(special), { specials: toggled(specials, special) }, 'specials'),
          )}
        </Group>
      )}
      {kind === 'weapon' && mounts && (
        <Group title="Where it sits">
          {MOUNTS.map((each) => trait(MOUNT_NAMES[each], each === mount, { mount: each }, 'parts'))}
        </Group>
      )}
      {kind === 'weapon' && tier && !gear.melee && (
        <Group title="Shoots as far as">
          {ranges.map(({ band, rangeCm }) => trait(band, rangeCm === gear.rangeCm, { rangeCm }))}
        </Group>
      )}
      {kind === 'thrusters' && (
        <Group title="Leaves weak">
          {SIDES.map((side) =>
            trait(side, side === gear.weakSide, { weakSide: side === gear.weakSide ? undefined : side }),
          )}
        </Group>
      )}
      {refusal}
      <div className="even-row">
        {children}
        <Button tone="good" icon="check" onClick={onClose}>
          Done
        </Button>
      </div>
    </BottomSheet>
  );
}
