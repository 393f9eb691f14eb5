import type { ReactElement } from 'react';
import { moveEvent, moveRing, partsInReach } from '../../../combat/battle/queries/choices';
import { unitOf } from '../../../combat/battle/queries/lookup';
import { promptOf } from '../../../combat/battle/queries/prompt';
import { capital, inCm } from '../../../combat/battle/queries/words';
import type { Battle } from '../../../combat/battle/state';
import { ACTIONS_PER_UNIT } from '../../../combat/battle/tables';
import { actionsLeftFor } from '../../../combat/battle/turns/activation';
import type { Piece } from '../../../referee/battle/board';
import { Button } from '../../kit/button';
import { Icon } from '../../kit/icon';
import { PiecePicture } from '../../map/piece-picture';
import { Says } from '../../map/says';
import { settings } from '../../settings';
import { useStore } from '../../store';
import { act } from '../acts';
import { openSheet } from '../session';

const ACTIONS = Array.from({ length: ACTIONS_PER_UNIT }, (_, index) => index + 1);

function hintFor(battle: Battle, id: string, onCamera: boolean): string {
  if (partsInReach(battle, id).length > 0) return 'A part is in reach: tap it to pick it up.';
  const { radiusCm } = moveRing(battle, id);
  if (radiusCm === 0) return 'Tap a foe to attack.';
  const move = onCamera ? `move your toy${settings.state.tapsOnly ? ' and tap it' : ''}` : 'the floor to move';
  return `Tap a foe to attack, or ${move}: ${inCm(radiusCm)} for each star.`;
}

interface Props {
  readonly battle: Battle;
  readonly actor: Piece;
  /** There is news above, so the hint gives up its room. */
  readonly terse: boolean;
}

/** A unit that is awake, and waiting to be pointed at something. */
export function ReadyCard({ battle, actor, terse }: Props): ReactElement {
  const { battleCamera } = useStore(settings);
  const { id, name } = actor;
  const left = actionsLeftFor(battle, unitOf(battle, id));
  if (battle.waiting.kind === 'boost') {
    return (
      <>
        <p className="call">
          <Says text={promptOf(battle)} />
        </p>
        <Button onClick={() => act([moveEvent(battle, id, actor.at)])}>Stay here</Button>
      </>
    );
  }
  return (
    <>
      {!terse && (
        <p className="call hint-line">
          <Says text={hintFor(battle, id, battleCamera)} />
        </p>
      )}
      <div className="actor">
        <button
          type="button"
          className="portrait"
          aria-label={`About ${name}`}
          onClick={() => openSheet({ kind: 'piece', id })}
        >
          <PiecePicture piece={actor} />
          <span>
            <strong dir="auto">{capital(name)}</strong>
            <span className="actions-left" role="img" aria-label={`Actions left: ${left}`}>
              {ACTIONS.map((number) => (
                <span key={number} data-spent={number > left}>
                  <Icon name="star" />
                </span>
              ))}
            </span>
          </span>
        </button>
        <Button onClick={() => openSheet({ kind: 'actions' })}>More</Button>
        <Button tone="primary" onClick={() => act([{ type: 'rest', unit: id }])}>
          Rest
        </Button>
      </div>
    </>
  );
}
