import { useSyncExternalStore } from 'react';
import type { TablePoint } from '../../../geometry/units';
import { type BattleLink, NO_LINK, type Remark } from '../../../referee/camera/link';
import { type Countdown, slideBackOf } from '../../../referee/camera/purpose';
import { objectWithId, type Scene, type SceneObject } from '../../../vision/track/objects/scene';
import { Store, useStore } from '../../store';
import { type Session, session } from '../session';

/** What the screen shows of the camera's work. */
export interface Watch {
  readonly link: BattleLink;
  readonly remark: Remark | null;
  readonly countdown: Countdown | null;
  /** The unit that the camera last saw put down, which wears its name in case that is wrong. */
  readonly handled: string | null;
  /** The loose part that the players have asked for. */
  readonly sought: string | null;
}

export const NOTHING_SAID = { remark: null, countdown: null, handled: null, sought: null };

export const watch = new Store<Watch>({ link: NO_LINK, ...NOTHING_SAID });

/** The scene's question, unless the players are in the middle of something. Its card and its ring come and go together. */
export function questionDue(
  { stage, game, aim, tool, doubts, sheet }: Session,
  things: Scene,
): SceneObject | undefined {
  const isBetweenActions = stage === 'muster' || (!aim && game?.battle.waiting.kind === 'action');
  const hasOtherRing = doubts.length > 0 || stage === 'resume' || sheet?.kind === 'who';
  if (!isBetweenActions || tool || hasOtherRing) return undefined;
  return things.objects.find(({ mayBe }) => mayBe.some((id) => objectWithId(things, id)?.label));
}

/** Where to slide a toy back to, while the battle waits for that. */
export function useSlideBack(): TablePoint | null {
  const { game, stage } = useStore(session);
  const carry = useSyncExternalStore(watch.subscribe, () => watch.state.link.carry);
  return game && stage === 'fight' && game.battle.waiting.kind !== 'over' ? slideBackOf(game, carry) : null;
}
