import type { ReactElement } from 'react';
import type { Order } from '../../combat/battle/commander/planner';
import { callOf, planText } from '../../referee/battle/calls';
import type { Plan } from '../../referee/battle/plan';
import { placingStepOf } from '../../referee/battle/scene-muster';
import { Says } from '../map/says';
import { useStore } from '../store';
import { type Session, session } from './session';

interface Props {
  readonly plan: Plan | null;
  readonly order: Order | null;
}

function wordsOf({ stage, game, muster, doubts, tool }: Session, { plan, order }: Props): string {
  if (tool) return 'Pick a place on the floor.';
  if (doubts.length > 0) return `Is the toy in the ring ${doubts[0].suspects[0].name}?`;
  if (stage === 'muster' || !game) {
    const counts = muster.armies.map(
      ({ id, name }) => `${name}: ${muster.toys.filter(({ army }) => army === id).length}.`,
    );
    return placingStepOf(muster)?.text ?? [...counts, ...(muster.scene?.notes ?? [])].join(' ');
  }
  if (stage !== 'fight') return '';
  return plan ? planText(game.battle, plan) : callOf(game, order);
}

/** Tells a screen reader what the last tap brought about and what comes next, without the card's buttons. */
export function Announcer(props: Props): ReactElement {
  const state = useStore(session);
  return (
    <p className="for-screen-readers" role="status" aria-label="The call">
      {/* A new node is read even where its words are the same, as after two misses. */}
      <span key={state.game?.log.entries.length}>
        <Says text={wordsOf(state, props)} />
      </span>
    </p>
  );
}
