import { type ReactElement, type ReactNode, useState } from 'react';
import { GEAR_KINDS, type Gear } from '../../../combat/battle/setup';
import { ABILITIES, SPECIALS } from '../../../combat/battle/tables';
import { capital } from '../../../combat/battle/words';
import { BAND_TABLE, RANGE_BANDS, SIDES, SIZE_TABLE, type Size, TIER_TABLE } from '../../../combat/rules/tables';
import { cm } from '../../../geometry/units';
import { BottomSheet } from '../../kit/bottom-sheet';
import { Button, Tile } from '../../kit/button';
import { Notice } from '../../kit/notice';
import { correct } from '../acts';
import { GearPicture, lookOf } from '../gear-picture';
import { Group, Switch, TierPicks, toggled } from '../picks';

/** What each kind is called, and what it starts as. */
const KINDS: Readonly<Record<Gear['kind'], { readonly label: string; readonly start?: Partial<Gear> }>> = {
  plain: { label: 'Spare part' },
  armor: { label: 'Helmet', start: { name: 'helmet' } },
  weapon: { label: 'Weapon' },
  pet: { label: 'Pet' },
  scope: { label: 'Scope' },
  thrusters: { label: 'Jetpack', start: { weakSide: 'back' } },
  antenna: { label: 'Antenna' },
  gadget: { label: 'Power', start: { ability: 'grapple', name: 'grapple' } },
};

interface Props {
  readonly gear: Gear;
  readonly size: Size;
  readonly builtIn: boolean;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** Says what one part really is. */
export function GearSheet({ gear, size, builtIn, onClose, children }: Props): ReactElement {
  const [problem, setProblem] = useState<string | null>(null);
  const { id, kind, tier, ability, specials = [] } = gear;
  const describe = (described: Gear): void => setProblem(correct({ type: 'describe', gear: described }));
  const trait = (name: string, on: boolean, change: Partial<Gear>): ReactElement => (
    <Switch key={name} on={on} onClick={() => describe({ ...gear, ...change })}>
      {capital(name)}
    </Switch>
  );
  const ranges = RANGE_BANDS.map((band) => ({
    band,
    rangeCm: band === 'far' ? undefined : cm(BAND_TABLE[band].limitCm * SIZE_TABLE[size].bandFactor),
  }));
  return (
    <BottomSheet title={builtIn ? 'What is built in?' : 'What is this part?'} onClose={onClose}>
      <div className="armoury kinds">
        {GEAR_KINDS.map((each) => (
          <Tile
            key={each}
            picture={<GearPicture look={lookOf({ kind: each })} />}
            pressed={each === kind}
            onClick={() => each !== kind && describe({ id, kind: each, ...KINDS[each].start })}
          >
            {KINDS[each].label}
          </Tile>
        ))}
      </div>
      {kind === 'gadget' && (
        <Group title="Its power">
          {ABILITIES.map((each) => trait(each, each === ability, { ability: each, name: each }))}
        </Group>
      )}
      {(kind === 'weapon' || kind === 'pet' || ability === 'aura') && (
        <Group title="As strong as">
          <TierPicks
            size={size}
            isPicked={(weapon) => weapon.tier === tier && weapon.melee === (gear.melee ?? false)}
            onPick={(weapon) =>
              describe({
                ...gear,
                ...(kind === 'weapon' ? weapon : { tier: weapon.tier }),
                specials: specials.slice(0, TIER_TABLE[weapon.tier].mostSpecials),
              })
            }
          />
        </Group>
      )}
      {kind === 'weapon' && tier && TIER_TABLE[tier].mostSpecials > 0 && (
        <Group title="Specials">
          {SPECIALS.map((special) =>
            trait(special, specials.includes(special), {
              specials: toggled(specials, special).slice(-TIER_TABLE[tier].mostSpecials),
            }),
          )}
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
      {problem && <Notice tone="problem">{problem}</Notice>}
      <div className="even-row">
        {children}
        <Button tone="good" icon="check" onClick={onClose}>
          Done
        </Button>
      </div>
    </BottomSheet>
  );
}
