// What the lobby offers to carry on with.
import type { ReactElement, ReactNode } from 'react';
import { isHalfMade } from '../../archive/muster';
import type { Game } from '../../combat/battle/log';
import { listed } from '../../combat/battle/queries/words';
import type { Muster } from '../../referee/battle/muster';
import { BottomSheet } from '../kit/bottom-sheet';
import { Button } from '../kit/button';
import { useStore } from '../store';
import { beginMuster, returnTo } from './acts';
import { isUnfinished, session } from './session';

function Waiting({
  label,
  onClick,
  children,
}: {
  label: string;
  onClick: () => void;
  children: ReactNode;
}): ReactElement {
  return (
    <section className="card paused">
      <p>{children}</p>
      <Button tone="good" icon="play" onClick={onClick}>
        {label}
      </Button>
    </section>
  );
}

function Paused({ game: { battle } }: { readonly game: Game }): ReactElement {
  return (
    <Waiting label="Resume" onClick={() => returnTo('resume')}>
      <strong>
        <bdi>{listed(battle.armies.map(({ name }) => name))}</bdi> are asleep
      </strong>
      {battle.round > 0 && ` in round ${battle.round}`}. A new fight replaces theirs.
    </Waiting>
  );
}

function HalfMade({ muster: { toys, scene } }: { readonly muster: Muster }): ReactElement {
  return (
    <Waiting label="Carry on" onClick={() => returnTo('muster')}>
      <strong>{toys.length === 1 ? 'One toy is' : `${toys.length} toys are`} lining up</strong>
      {scene && (
        <>
          {' for '}
          <bdi>{scene.title}</bdi>
        </>
      )}
      . A new set-up replaces theirs.
    </Waiting>
  );
}

/** The paused battle and the half-made set-up, or a scene's question whether to replace them. */
export function Unfinished(): ReactElement {
  const { game, muster, musterIsOpen, offered } = useStore(session);
  const isLiningUp = isHalfMade({ muster, isOpen: musterIsOpen });
  // A battle that was undone back to its set-up is that set-up.
  const isAsleep = isUnfinished(game) && !(isLiningUp && muster.id === game.log.setup.id);
  const cards = (
    <>
      {isAsleep && <Paused game={game} />}
      {isLiningUp && <HalfMade muster={muster} />}
    </>
  );
  if (!offered) return cards;
  return (
    <BottomSheet title="Finish the other battle first?" onClose={() => session.set({ offered: null })}>
      {cards}
      <p className="quiet">A battle that is replaced gets no page in the diary.</p>
      <Button tone="danger" icon="swords" onClick={() => beginMuster(offered)}>
        Start the scene anyway
      </Button>
    </BottomSheet>
  );
}
