import { type ReactElement, useEffect } from 'react';
import { rollOrder } from '../../../combat/battle/commander/autoplay';
import type { Order } from '../../../combat/battle/commander/planner';
import { unitOf } from '../../../combat/battle/queries/lookup';
import type { Battle } from '../../../combat/battle/state';
import { Button, RoundButton } from '../../kit/button';
import { Says } from '../../map/says';
import { settings } from '../../settings';
import { useStore } from '../../store';
import { act, actForMe, dice } from '../acts';
import { session } from '../session';
import { RollPad } from './roll-pad';
import { TierCard } from './tier-card';

/** Long enough to follow a move on the map, and to hear a call out. */
const BEAT_MS = { silent: 1100, spoken: 6000 } as const;

/** The commander carries out its own orders, one to a beat, while no sheet is open. */
export function WatchCard({ battle, order }: { readonly battle: Battle; readonly order: Order | null }): ReactElement {
  const { speak } = useStore(settings);
  const isPaused = useStore(session).sheet !== null;
  useEffect(() => {
    if (isPaused || battle.waiting.kind === 'over') return;
    const timer = setTimeout(actForMe, speak ? BEAT_MS.spoken : BEAT_MS.silent);
    return () => clearTimeout(timer);
  }, [battle, speak, isPaused]);
  return (
    <div className="actor">
      <p className="call">{order && !order.askTier && <Says text={order.text} />}</p>
      <RoundButton icon="pause" label="Stop watching" onClick={() => session.set({ watching: false })} />
    </div>
  );
}

/** The commander's order, for a player to carry out. With no order yet, the players roll for one. */
export function OrderCard({ battle, order }: { readonly battle: Battle; readonly order: Order | null }): ReactElement {
  if (!order) {
    return (
      <>
        <p className="call">Roll for the commander's next order.</p>
        <RollPad
          step="sure"
          randomizer="die"
          onRoll={(roll) => act([rollOrder(battle, dice, 'face' in roll ? roll.face : undefined)])}
        />
      </>
    );
  }
  const watch = (
    <RoundButton icon="play" label="Let it play itself" word="Auto" onClick={() => session.set({ watching: true })} />
  );
  if (order.askTier) return <TierCard unit={unitOf(battle, order.unit)} gear={order.askTier} beside={watch} />;
  return (
    <>
      <div className="actor">
        <p className="call">
          <Says text={order.text} />
        </p>
        {watch}
      </div>
      <div className="even-row">
        {order.ring && <Button onClick={() => act(order.cantGetThere)}>Can't get there</Button>}
        {order.target && <Button onClick={() => act(order.cantSee)}>Can't see it</Button>}
        <Button tone="good" icon="check" onClick={() => act(order.done)}>
          Done
        </Button>
      </div>
    </>
  );
}
