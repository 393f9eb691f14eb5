import type { ReactElement } from 'react';
import { gearName } from '../../../combat/battle/queries/words';
import { partsToSeek, whereIs } from '../../../referee/camera/parts';
import { objectLabelled } from '../../../vision/track/objects/scene';
import { scene } from '../../floor/scene-store';
import { Button } from '../../kit/button';
import { useStore } from '../../store';
import { session } from '../session';
import { speak } from '../speech';
import { actorIn } from '../taps';
import { disownPart } from './mending';
import { watch } from './watch';

/** Points to a lost part, and with each further tap to the next. */
export function SeekButton(): ReactElement | null {
  const state = useStore(session);
  const { sought } = useStore(watch);
  const battle = state.stage === 'fight' ? state.game?.battle : undefined;
  const parts = battle ? partsToSeek(battle, actorIn(state)) : [];
  const next = parts.at(parts.findIndex(({ id }) => id === sought) + 1);
  if (!battle || parts.length === 0 || state.tool || battle.waiting.kind === 'over') return null;
  if (!next) return <Button onClick={() => watch.set({ sought: null })}>Got it</Button>;
  const seek = (): void => {
    watch.set({ sought: next.id });
    speak(whereIs(battle, next));
  };
  return (
    <Button className="seek" onClick={seek}>
      <span>{sought ? 'Next part' : `Where is my ${gearName(next)}?`}</span>
    </Button>
  );
}

/** Offered while a part that the camera pinned is being mended. */
export function NoPartButton({ id }: { readonly id: string }): ReactElement | null {
  if (!objectLabelled(useStore(scene), id)) return null;
  return (
    <Button icon="eraser" onClick={() => disownPart(id)}>
      That is no part
    </Button>
  );
}
