import { type ReactElement, useMemo } from 'react';
import { UNITS } from '../../../archive/shelves';
import type { Game } from '../../../combat/battle/log';
import { standingUnits } from '../../../combat/battle/queries/lookup';
import { promptOf } from '../../../combat/battle/queries/prompt';
import type { Outcome } from '../../../combat/battle/state';
import { battleIdOf } from '../../../combat/campaign/report';
import { armyPaint } from '../../gear/armies';
import { keeper } from '../../keeping/keeper';
import { useKept } from '../../keeping/use-kept';
import { Button } from '../../kit/button';
import { Icon } from '../../kit/icon';
import { UnitPicture } from '../../map/piece-picture';
import { linkTo } from '../../shell/address';
import { rematch } from '../acts';
import { keepNewcomers, newcomersOf } from '../recruit';
import { NOT_POINTING, ownMuster, session } from '../session';

const CONFETTI = Array.from({ length: 28 }, (_, index) => index);
const PAINTS = ['red', 'yellow', 'blue', 'green', 'purple', 'orange'];

/** Thrown over the field. Steps that share no factor scatter it without dice. */
export function Confetti(): ReactElement {
  return (
    <div className="confetti" aria-hidden="true">
      {CONFETTI.map((index) => (
        <i
          key={index}
          style={{
            left: `${(index * 37) % 100}%`,
            background: `var(--${PAINTS[index % PAINTS.length]})`,
            animationDelay: `${(index * 130) % 1100}ms`,
          }}
        />
      ))}
    </div>
  );
}

function KeepButton({ game: { battle, log } }: { readonly game: Game }): ReactElement | null {
  const newcomers = useMemo(() => newcomersOf(battle, ownMuster(session.state)), [battle]);
  const kept = useKept(
    () =>
      keeper.getMany(
        UNITS,
        newcomers.map(({ id }) => id),
      ),
    [newcomers],
  );
  if (newcomers.length === 0 || !kept) return null;
  return kept.length === newcomers.length ? (
    <LinkToShelf />
  ) : (
    <Button tone="primary" icon="star" onClick={() => keepNewcomers(battleIdOf(log), newcomers)}>
      Keep my toys
    </Button>
  );
}

const LinkToShelf = (): ReactElement => (
  <a className="button" href={linkTo('roster')}>
    <Icon name="check" />
    In the roster
  </a>
);

export function OverCard({ game, outcome }: { readonly game: Game; readonly outcome: Outcome }): ReactElement {
  const { battle, log } = game;
  const [reason, ...verdict] = promptOf(battle).split('. ');
  const heroes = standingUnits(battle).filter(
    ({ army }) => outcome.winners.length === 0 || outcome.winners.includes(army),
  );
  return (
    <>
      <div className="heroes pop">
        {heroes.map((unit) => (
          <UnitPicture key={unit.id} unit={unit} paint={armyPaint(unit.army)} />
        ))}
      </div>
      <h2 dir="auto">{verdict.join('. ')}</h2>
      <p className="quiet">{reason}.</p>
      <div className="even-row">
        <KeepButton game={game} />
        <a className="button good" href={linkTo('diary', 'entry', battleIdOf(log))}>
          <Icon name="book" />
          Read the diary
        </a>
      </div>
      <div className="even-row">
        <Button icon="again" onClick={() => rematch(battle)}>
          Rematch
        </Button>
        <Button icon="swords" onClick={() => session.set({ ...NOT_POINTING, stage: 'lobby' })}>
          New battle
        </Button>
      </div>
    </>
  );
}
