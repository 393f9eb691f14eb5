import type { ReactElement } from 'react';
import { armyNamesOf, both, campsOf } from '../../../combat/campaign/camps';
import type { World } from '../../../combat/campaign/forces';
import { STRENGTHS } from '../../../combat/campaign/roll-up';
import { counted } from '../../../text/words';
import { BottomSheet } from '../../kit/bottom-sheet';
import { Button } from '../../kit/button';
import { useStore } from '../../store';
import { SHELF } from '../../war/roster-links';
import { LinkButton, Ribbon } from '../pieces';
import { command } from './command';
import type { RollUp } from './use-roll-up';

interface Props {
  readonly world: World;
  readonly rollUp: RollUp;
}

function SideChoices({ world, rollUp: { banners, choose }, index }: Props & { readonly index: number }): ReactElement {
  const { commanded } = useStore(command);
  const { id, name, army } = banners[index];
  const isCommanded = commanded.includes(id);
  const others = armyNamesOf(world.roster).filter((each) => !banners.some((banner) => banner.army === each));
  const ready = campsOf(banners, world.season, world.roster)[index].length;
  const enlist = (other: string): void =>
    choose({ banners: both(banners, (banner) => (banner.id === id ? { id, name: other, army: other } : banner)) });
  const hand = (isTheirs: boolean): void =>
    command.set({ commanded: [...commanded.filter((each) => each !== id), ...(isTheirs ? [id] : [])] });
  return (
    <fieldset className="choices">
      <legend>
        <Ribbon army={id} name={name} />{' '}
        <span className="quiet">{ready > 0 ? `${counted(ready, 'toy')} ready` : 'any toys will do'}</span>
      </legend>
      <Button aria-pressed={!isCommanded} icon="flag" onClick={() => hand(false)}>
        We play
      </Button>
      <Button aria-pressed={isCommanded} icon="die" onClick={() => hand(true)}>
        The dice play
      </Button>
      {others.length > 0 && (
        <label className="field">
          Its army
          <select value={army ?? ''} onChange={({ target }) => enlist(target.value)}>
            <option value={army ?? ''}>{name}</option>
            {others.map((other) => (
              <option key={other} value={other}>
                {other}
              </option>
            ))}
          </select>
        </label>
      )}
    </fieldset>
  );
}

export function SidesSheet({ world, rollUp, onClose }: Props & { readonly onClose: () => void }): ReactElement {
  return (
    <BottomSheet title="Who fights?" onClose={onClose}>
      {rollUp.banners.map(({ id }, index) => (
        <SideChoices key={id} {...{ world, rollUp, index }} />
      ))}
      <fieldset className="choices">
        <legend>Toys on each side</legend>
        {STRENGTHS.map((strength) => (
          <Button
            key={strength}
            aria-pressed={strength === rollUp.strength}
            onClick={() => rollUp.choose({ strength })}
          >
            {strength === 1 ? 'One' : `Up to ${strength}`}
          </Button>
        ))}
      </fieldset>
      <div className="pair">
        <LinkButton to={SHELF} icon="plus">
          Recruit
        </LinkButton>
        <Button tone="good" icon="check" onClick={onClose}>
          Done
        </Button>
      </div>
    </BottomSheet>
  );
}
