import { type ReactElement, useEffect, useRef } from 'react';
import { COLOURS, type Player } from '../../../base-battle/troops';
import type { Vec2 } from '../../../geometry/units';
import { counted } from '../../../text/words';
import { Picture } from '../art/pictures';
import { motionShare } from '../motion';

const FLIGHT_MS = 1100;

/** Swells where it lay, then flies to the taker's score. */
function fly(medals: HTMLElement, taker: Player): void {
  const purse = medals.closest('.duel')?.querySelector(`.score.${COLOURS[taker]} .purse`);
  if (!purse) return;
  const [from, to] = [medals, purse].map((element) => element.getBoundingClientRect());
  const way = `${to.x - from.x}px ${to.y - from.y}px`;
  medals.animate(
    [
      { visibility: 'visible', translate: '0 0', scale: 1 },
      { visibility: 'visible', translate: '0 -12px', scale: 2.2, rotate: '-14deg', offset: 0.4 },
      { visibility: 'visible', translate: way, scale: 0.9, rotate: '360deg' },
    ],
    { duration: FLIGHT_MS * motionShare(), easing: 'ease-in-out' },
  );
}

interface Props {
  readonly count: number;
  readonly at: Vec2;
  readonly taker: Player | null;
  readonly onTap: () => void;
}

/** The medals of one region. */
export function Medals({ count, at, taker, onTap }: Props): ReactElement {
  const button = useRef<HTMLButtonElement>(null);
  // Medals that were gone when the board appeared do not fly again.
  const hasFlown = useRef(taker !== null);
  useEffect(() => {
    if (taker === null || hasFlown.current || !button.current) return;
    hasFlown.current = true;
    fly(button.current, taker);
  }, [taker]);
  return (
    <button
      ref={button}
      type="button"
      className={taker === null ? 'medals' : 'medals taken'}
      style={{ left: at.x, top: at.y }}
      aria-label={`Region with ${counted(count, 'medal')}`}
      disabled={taker !== null}
      onClick={onTap}
    >
      <Picture name="medal" />
      {count > 1 && <b>{count}</b>}
    </button>
  );
}
