// The steps that need a hand on the floor, each alone on the card.

import type { ReactElement } from 'react';
import { unitOf } from '../../../combat/battle/queries/lookup';
import { capital, inCm, its } from '../../../combat/battle/queries/words';
import type { Battle, Happening } from '../../../combat/battle/state';
import { distance2 } from '../../../geometry/vector';
import { armyPaint } from '../../gear/armies';
import { Button } from '../../kit/button';
import { Icon } from '../../kit/icon';
import { UnitPicture } from '../../map/piece-picture';
import { Says } from '../../map/says';
import { session } from '../session';
import { watch } from '../tracking/watch';

function Chore({ battle, chore }: { readonly battle: Battle; readonly chore: Happening }): ReactElement {
  const { kind, from, to } = chore;
  const unit = unitOf(battle, chore.unit ?? '');
  const part = battle.loose.find(({ id }) => id === chore.part);
  return (
    <li data-kind={kind}>
      <span className="sign">
        <Icon name={kind === 'slid' ? 'next' : 'wrench'} />
      </span>
      <UnitPicture unit={unit} paint={armyPaint(unit.army)} />
      <span className="for-screen-readers">{capital(unit.name)}:</span>
      {kind === 'slid' && from && to ? (
        <Says text={`Slide it ${inCm(Math.round(distance2(from, to)))}`} />
      ) : (
        `Drop ${part ? its(part) : 'a part'} here`
      )}
    </li>
  );
}

export function ChoresCard({
  battle,
  chores,
}: {
  readonly battle: Battle;
  readonly chores: readonly Happening[];
}): ReactElement {
  return (
    <>
      <ul className="chores pop">
        {chores.map((chore) => (
          <Chore key={`${chore.kind} ${chore.unit} ${chore.part} ${chore.to?.x}`} battle={battle} chore={chore} />
        ))}
      </ul>
      <Button tone="good" icon="check" onClick={() => session.set({ chores: [] })}>
        Done
      </Button>
    </>
  );
}

export function TooFarCard(): ReactElement {
  return (
    <>
      <p className="shout">Too far!</p>
      <p className="call">Slide it back to the ring.</p>
      <Button onClick={() => watch.set({ link: { ...watch.state.link, carry: null }, remark: null })}>
        Allow it anyway
      </Button>
    </>
  );
}
