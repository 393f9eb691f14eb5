import { type ReactElement, useEffect, useSyncExternalStore } from 'react';
import { unseenPieces } from '../../../referee/battle/identify';
import { placingStepOf } from '../../../referee/battle/scene-muster';
import { floor } from '../../floor/floor';
import { scene } from '../../floor/scene-store';
import { useKept } from '../../keeping/use-kept';
import { RoundButton } from '../../kit/button';
import { useStore } from '../../store';
import { readRoster } from '../../war/roster-units';
import { findToys, lineupOf } from '../naming';
import { type Session, session } from '../session';

const NOBODY_FOUND = 'I see nobody else that I know. Tap a toy to show me.';

/** Which battle's toys are all down, or null while they are still being placed or put back. */
function battleOnFloor({ stage, muster, game }: Session): string | null {
  if (stage === 'muster') return placingStepOf(muster) ? null : `set-up ${muster.id}`;
  return stage === 'fight' && game?.battle.waiting.kind !== 'over' ? `fight ${game?.log.setup.id}` : null;
}

async function findAndTell(): Promise<void> {
  if ((await findToys()) === 0) session.set({ advice: NOBODY_FOUND });
}

/** Looks for the toys once as a battle starts or comes back, and again at a tap. */
export function FindButton(): ReactElement | null {
  const state = useStore(session);
  useStore(scene);
  const floorId = useSyncExternalStore(floor.subscribe, () => floor.state.calibration && floor.state.floorId);
  const battle = floorId === null ? null : battleOnFloor(state);
  const isOpen = state.stage === 'muster' && !state.muster.scene;
  const hasReserves = useKept(
    async () => isOpen && (await readRoster()).offered.some(({ looks }) => looks.length > 0),
    [isOpen],
  );
  useEffect(() => {
    if (!battle || session.state.searched === `${battle} on ${floorId}`) return;
    session.set({ searched: `${battle} on ${floorId}` });
    void findToys();
  }, [battle, floorId]);
  if (!battle || !(hasReserves || unseenPieces(lineupOf(state)).length > 0)) return null;
  return (
    <RoundButton icon="eye" tone="primary" label="Find my toys" disabled={state.searching} onClick={findAndTell} />
  );
}
