import type { ReactElement } from 'react';
import { possessive } from '../../../combat/battle/queries/words';
import type { Size } from '../../../combat/rules/tables';
import { withReadyMade, withSize } from '../../../referee/battle/muster';
import { ArmyPicks, SizePicks } from '../../gear/picks';
import { Button } from '../../kit/button';
import { settings } from '../../settings';
import { useStore } from '../../store';
import { changeMuster, startFight } from '../acts';
import { openSheet, session } from '../session';

/** On the map the size is picked before the tap. The camera guesses it, and the same row mends its last guess. */
export function MusterCard(): ReactElement {
  const { muster, brush } = useStore(session);
  const { battleCamera } = useStore(settings);
  const last = muster.toys.at(-1);
  const latest = battleCamera && !last?.rosterId ? last : undefined;
  const pickSize = (size: Size): void =>
    latest ? changeMuster(withSize(muster, latest.id, size)) : session.set({ brush: { ...brush, size } });
  const whose = possessive(muster.armies.find(({ id }) => id === brush.army)?.name ?? brush.army);
  const isShort = muster.armies.some(({ id }) => !muster.toys.some((toy) => toy.army === id));
  const onCamera = isShort ? `Tap each of ${whose} toys` : `Fight, or tap more of ${whose} toys`;
  return (
    <>
      <p className="call">{battleCamera ? onCamera : `Tap the map to add ${whose} toys`}</p>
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
