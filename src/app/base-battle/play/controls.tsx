import type { ReactElement } from 'react';
import type { DuelMove } from '../../../base-battle/rules/move';
import type { PlayerView } from '../../../base-battle/rules/view';
import { Button } from '../../kit/button';
import { Picture } from '../art/pictures';
import { OFFERS } from '../words';
import { Rack } from './rack';
import type { Hand } from './use-hand';

interface Props {
  readonly view: PlayerView;
  readonly moves: readonly DuelMove[];
  readonly hand: Hand;
}

/** Draw, or use or skip an effect. */
export function Choices({ view: { step }, moves, hand }: Props): ReactElement | null {
  if (moves.length === 0 || step === 'over') return null;
  if (step === 'turn') {
    // It stays live when drawing is forbidden, so that a tap can be told why.
    const canDraw = moves.some(({ kind }) => kind === 'draw');
    return (
      <Button
        key={step}
        tone={canDraw ? 'primary' : 'plain'}
        className="draw"
        onClick={() => hand.attempt({ kind: 'draw' })}
      >
        <Picture name="reserve" />
        Draw
      </Button>
    );
  }
  const { accept } = OFFERS[step];
  return (
    <>
      <Button onClick={() => hand.attempt({ kind: 'skip' })}>Skip</Button>
      {accept && (
        <Button tone="good" className="pop" onClick={() => hand.attempt({ kind: 'use' })}>
          {accept}
        </Button>
      )}
    </>
  );
}

/** The viewer's rack or, at a Workshop, the troops that it can mend. */
export function Tray({ view, moves, hand }: Props): ReactElement {
  const repairs = moves.filter((move) => move.kind === 'repair');
  if (repairs.length > 0) {
    return (
      <Rack
        key="repairs"
        label="Troops to mend"
        owner={view.viewer}
        troops={repairs.map(({ troop }) => troop)}
        isUsable={() => true}
        onTap={(index) => hand.attempt(repairs[index])}
      />
    );
  }
  return (
    <Rack
      label="Your rack"
      owner={view.viewer}
      troops={view.rack}
      pickedIndex={hand.rackIndex}
      isUsable={(troop) => moves.some((move) => move.kind === 'place' && move.troop === troop)}
      onTap={(index) => hand.tapRack(view.rack[index], index)}
    />
  );
}
