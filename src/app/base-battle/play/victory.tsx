import type { CSSProperties, ReactElement } from 'react';
import { Button } from '../../kit/button';
import { useStore } from '../../store';
import { Picture } from '../art/pictures';
import { playroom } from '../playroom';
import { DuelButton } from './duel-button';

/** Where each medal falls across the screen, in percent. The order staggers them. */
const SHOWER = [48, 12, 80, 30, 64, 4, 90, 22, 56, 72, 38];

interface Props {
  /** False when the bot has won. */
  readonly celebrates: boolean;
  readonly onAgain: () => void;
  readonly onLeave: () => void;
}

/** Takes the rack's place when the game is over, so that the last position stays in sight. */
export function Victory({ celebrates, onAgain, onLeave }: Props): ReactElement {
  const { lastResult } = useStore(playroom);
  return (
    <div className="victory">
      <Button tone="primary" icon="again" onClick={onAgain}>
        Play again
      </Button>
      <Button icon="map" onClick={onLeave}>
        New game
      </Button>
      {lastResult && <DuelButton result={lastResult} />}
      {celebrates &&
        SHOWER.map((across, order) => (
          <span key={across} className="shower" style={{ left: `${across}%`, '--order': order } as CSSProperties}>
            <Picture name="medal" />
          </span>
        ))}
    </div>
  );
}
