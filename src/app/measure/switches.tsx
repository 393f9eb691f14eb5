import type { ReactElement } from 'react';
import { Tile } from '../kit/button';
import { Coin, DieFace } from '../kit/dice';
import { Icon } from '../kit/icon';
import { ToyPicture } from '../kit/toy-picture';
import { settings } from '../settings';
import { useStore } from '../store';

/** Each shows what is chosen now, and one tap changes it. */
export function SwitchRow(): ReactElement {
  const { vehicle, scope, micro, inches, coins } = useStore(settings);
  return (
    <div className="switches">
      <Tile
        picture={<ToyPicture kind={vehicle ? 'vehicle' : 'figure'} size={30} />}
        onClick={() => settings.set({ vehicle: !vehicle })}
      >
        {vehicle ? 'Vehicle' : 'Figure'}
      </Tile>
      <Tile picture={<Icon name="scope" />} pressed={scope} onClick={() => settings.set({ scope: !scope })}>
        Scope
      </Tile>
      <Tile picture={<Icon name="micro" />} pressed={micro} onClick={() => settings.set({ micro: !micro })}>
        Micro
      </Tile>
      <Tile picture={<Icon name="tape" />} onClick={() => settings.set({ inches: !inches })}>
        {inches ? 'Inches' : 'cm'}
      </Tile>
      <Tile
        picture={<span aria-hidden="true">{coins ? <Coin side="heads" /> : <DieFace face={5} />}</span>}
        onClick={() => settings.set({ coins: !coins })}
      >
        {coins ? 'Coins' : 'Die'}
      </Tile>
    </div>
  );
}
