import type { ReactElement } from 'react';
import type { PlayerView } from '../../../base-battle/rules/view';
import { COLOURS, type Player } from '../../../base-battle/troops';
import { Picture } from '../art/pictures';

interface Props {
  readonly view: PlayerView;
  readonly player: Player;
  readonly name: string;
  readonly onTap: () => void;
}

/** One side's medals, rack and reserve. It stands proud on that side's turn. */
export function Score({ view, player, name, onTap }: Props): ReactElement {
  const { medals, rackSize, reserveSize } = view.sides[player];
  const { objective } = view.board;
  const isActive = view.active === player && !view.result;
  return (
    <button
      type="button"
      className={`score ${COLOURS[player]} ${isActive ? 'active' : ''}`}
      aria-label={`${name}: ${medals} of ${objective} medals, ${rackSize} on the rack, ${reserveSize} to draw`}
      onClick={onTap}
    >
      <strong>{name}</strong>
      <span className="counts">
        <Picture name="rack" />
        {rackSize}
        <Picture name="reserve" />
        {reserveSize}
      </span>
      <span className="purse">
        <Picture name="medal" />
        <span>
          <b key={medals} className={medals ? 'won' : ''}>
            {medals}
          </b>
          /{objective}
        </span>
      </span>
    </button>
  );
}
