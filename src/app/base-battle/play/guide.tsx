import type { ReactElement } from 'react';
import { BASE_KINDS } from '../../../base-battle/terrain/terrain';
import { BRUISER, SCOUT, TROOPS } from '../../../base-battle/troops';
import { Picture } from '../art/pictures';
import { TroopToken } from '../art/troop-token';
import { Entry, PlaceEntry, TroopEntry } from './sheets';

/** The whole game in four pictures. */
export function Basics({ objective }: { readonly objective?: number }): ReactElement {
  const enemyHome = (
    <span className="red">
      <Picture name="headquarters" />
    </span>
  );
  const covering = (
    <span className="covering">
      <TroopToken owner={1} troop={SCOUT} />
      <TroopToken owner={0} troop={BRUISER} />
    </span>
  );
  return (
    <ul className="entries">
      <Entry picture={enemyHome} name="Reach the enemy’s home to win">
        Make a chain of troops from your headquarters to theirs.
      </Entry>
      <Entry picture={<Picture name="medal" />} name={`Or win ${objective ?? 'enough'} medals`}>
        Hold every base round a medal to take it.
      </Entry>
      <Entry picture={<Picture name="reserve" />} name="On your turn">
        Place one troop, or draw two.
      </Entry>
      <Entry picture={covering} name="Big covers small">
        Cover an enemy to take its base and break its chain.
      </Entry>
    </ul>
  );
}

export function Guide({ objective }: { readonly objective?: number }): ReactElement {
  return (
    <>
      <Basics objective={objective} />
      <h3>Troops</h3>
      <ul className="entries">
        {TROOPS.map((troop) => (
          <TroopEntry key={troop} piece={{ owner: 0, troop }} />
        ))}
      </ul>
      <h3>Special bases</h3>
      <ul className="entries">
        {BASE_KINDS.map((kind) => (
          <PlaceEntry key={kind} kind={kind} />
        ))}
      </ul>
      <h3>Good to know</h3>
      <p>You may skip any trick. A rack holds eight troops. Medals are yours for keeps.</p>
      <p>
        If you can neither draw nor place, or you make the same position a third time, the game ends. Most medals wins,
        and you lose a tie.
      </p>
    </>
  );
}
