import { type ReactElement, useEffect, useState } from 'react';
import { COLOURS, type Player, type Troop } from '../../../base-battle/troops';
import { Button } from '../../kit/button';
import { TroopToken } from '../art/troop-token';
import { troopLabel } from '../words';

/** Long enough that the last player's double tap cannot lift the curtain. */
const CURTAIN_FALL_MS = 600;

/** Gives the copies of one troop different names: "3-0", "3-1". */
export const copyKey = (troops: readonly Troop[], index: number): string =>
  `${troops[index]}-${index - troops.indexOf(troops[index])}`;

interface RackProps {
  readonly label: string;
  readonly owner: Player;
  /** In order of strength. */
  readonly troops: readonly Troop[];
  readonly pickedIndex?: number;
  readonly isUsable: (troop: Troop) => boolean;
  readonly onTap: (index: number) => void;
}

export function Rack({ label, owner, troops, pickedIndex, isUsable, onTap }: RackProps): ReactElement {
  return (
    <section className={`rack ${COLOURS[owner]}`} aria-label={label}>
      {troops.map((troop, index) => (
        <button
          key={copyKey(troops, index)}
          type="button"
          className={isUsable(troop) ? 'usable pop' : 'pop'}
          aria-label={troopLabel(troop)}
          aria-pressed={index === pickedIndex}
          onClick={() => onTap(index)}
        >
          <TroopToken owner={owner} troop={troop} />
        </button>
      ))}
      {troops.length === 0 && <p>Your rack is empty</p>}
    </section>
  );
}

interface CurtainProps {
  readonly player: Player;
  readonly name: string;
  readonly onLift: () => void;
}

/** Stands in for the rack while the phone changes hands. */
export function Curtain({ player, name, onLift }: CurtainProps): ReactElement {
  const [hasFallen, setHasFallen] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setHasFallen(true), CURTAIN_FALL_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div className={`rack curtain ${COLOURS[player]}`}>
      <Button icon="eye" disabled={!hasFallen} onClick={onLift}>
        I am {name}
      </Button>
    </div>
  );
}
