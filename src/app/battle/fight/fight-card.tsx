import type { ReactElement } from 'react';
import { isCommandersCall } from '../../../combat/battle/commander/autoplay';
import type { Order } from '../../../combat/battle/commander/planner';
import type { Game } from '../../../combat/battle/log';
import { armyOf } from '../../../combat/battle/queries/lookup';
import { promptOf } from '../../../combat/battle/queries/prompt';
import { type Board, pieceOn } from '../../../referee/battle/board';
import { newsOf } from '../../../referee/battle/news';
import { Button } from '../../kit/button';
import { useStore } from '../../store';
import { act } from '../acts';
import { session } from '../session';
import { actorIn } from '../taps';
import { News } from './news';
import { OrderCard, WatchCard } from './order-card';
import { OverCard } from './over-card';
import { LavaCard, LoseCard, StartCard } from './question-cards';
import { ReadyCard } from './ready-card';
import { RollPad } from './roll-pad';

/** The dock has room for a hint under this many lines of news. */
const MOST_NEWS_WITH_HINT = 3;

interface Props {
  readonly board: Board;
  readonly game: Game;
  readonly order: Order | null;
}

function Question({ board, game, order }: Props): ReactElement {
  const state = useStore(session);
  const { battle } = game;
  const { waiting } = battle;
  if (state.watching && isCommandersCall(battle)) return <WatchCard battle={battle} order={order} />;
  switch (waiting.kind) {
    case 'start':
      return <StartCard battle={battle} waiting={waiting} />;
    case 'over':
      return <OverCard game={game} outcome={waiting.outcome} />;
    case 'lose':
      return <LoseCard key={game.log.entries.length} battle={battle} waiting={waiting} />;
    case 'lava':
      return <LavaCard key={game.log.entries.length} battle={battle} waiting={waiting} />;
    case 'quake':
      return (
        <>
          <p className="call">{promptOf(battle)}</p>
          <RollPad
            step="sure"
            randomizer="die"
            onRoll={(roll) => 'face' in roll && act([{ type: 'quake', ...roll }])}
          />
        </>
      );
    case 'roll':
      return (
        <>
          <p className="call">{promptOf(battle)}</p>
          <RollPad
            step={waiting.chance}
            randomizer={battle.options.randomizer}
            onRoll={(roll) => act([{ type: 'roll', roll }])}
          />
        </>
      );
  }
  if (isCommandersCall(battle)) return <OrderCard battle={battle} order={order} />;
  const actor = pieceOn(board, actorIn(state));
  if (actor)
    return <ReadyCard battle={battle} actor={actor} terse={newsOf(game.happenings).length > MOST_NEWS_WITH_HINT} />;
  return (
    <div className="actor">
      <p className="call">
        <bdi>{armyOf(battle, waiting.army).name}</bdi>, tap a toy to wake it!
      </p>
      <Button onClick={() => act([{ type: 'endTurn' }])}>End turn</Button>
    </div>
  );
}

/** What just happened, and what the battle is waiting for. */
export function FightCard(props: Props): ReactElement {
  return (
    <>
      {props.game.battle.waiting.kind !== 'over' && <News game={props.game} />}
      <Question {...props} />
    </>
  );
}
