import { type ReactElement, useSyncExternalStore } from 'react';
import { layingOutText } from '../../../combat/battle/queries/prompt';
import { possessive } from '../../../combat/battle/queries/words';
import type { Size } from '../../../combat/rules/tables';
import { setupOf, withReadyMade, withSize } from '../../../referee/battle/muster';
import { floor } from '../../floor/floor';
import { ArmyPicks, SizePicks } from '../../gear/picks';
import { Button, RoundButton } from '../../kit/button';
import { settings } from '../../settings';
import { useStore } from '../../store';
import { changeMuster, startFight } from '../acts';
import { openSheet, session } from '../session';
import { LookAroundCall } from './look-around';

/** On the map the size is picked before the tap. The camera guesses it, and the same row mends its last guess. */
export function MusterCard(): ReactElement {
  const { muster, brush, isLookingAround } = useStore(session);
  const { battleCamera } = useStore(settings);
  const isLive = useSyncExternalStore(floor.subscribe, () => !floor.state.still && floor.state.calibration !== null);
  const looksAround = battleCamera && isLookingAround && isLive;
  const layingOut = muster.toys.length > 0 && layingOutText(setupOf(muster));
  const last = muster.toys.at(-1);
  const latest = battleCamera && !looksAround && !last?.rosterId ? last : undefined;
  const pickSize = (size: Size): void =>
    latest ? changeMuster(withSize(muster, latest.id, size)) : session.set({ brush: { ...brush, size } });
  const whose = possessive(muster.armies.find(({ id }) => id === brush.army)?.name ?? brush.army);
  const isShort = muster.armies.some(({ id }) => !muster.toys.some((toy) => toy.army === id));
  const onCamera = isShort ? `Tap each of ${whose} toys` : `Fight, or tap more of ${whose} toys`;
  return (
    <>
      <div className="actor">
        {looksAround ? (
          <LookAroundCall whose={whose} />
        ) : (
          <p className="call">
            {!isShort && layingOut ? layingOut : battleCamera ? onCamera : `Tap the map to add ${whose} toys`}
          </p>
        )}
        <RoundButton
          icon="pencil"
          label="Players' names and help"
          word="Names"
          onClick={() => openSheet({ kind: 'players' })}
        />
      </div>
      <div className="even-row armies">
        <ArmyPicks
          armies={muster.armies}
          picked={brush.army}
          onPick={(id) => session.set({ brush: { ...brush, army: id } })}
        />
        <Button className="to-roster" onClick={() => openSheet({ kind: 'roster' })}>
          Roster
        </Button>
      </div>
      {!muster.variants.includes('figures') && (latest || !battleCamera) && (
        <SizePicks army={latest?.army ?? brush.army} picked={latest?.size ?? brush.size} onPick={pickSize} />
      )}
      <div className="even-row">
        <Button onClick={() => openSheet({ kind: 'rules' })}>Mission</Button>
        <Button onClick={() => openSheet({ kind: 'scenery' })}>Scenery</Button>
        {isShort && !battleCamera ? (
          <Button tone="primary" onClick={() => changeMuster(withReadyMade(muster))}>
            Lend me toys
          </Button>
        ) : (
          <Button tone="good" icon="swords" onClick={startFight}>
            Fight!
          </Button>
        )}
      </div>
    </>
  );
}
