import '../map/battle.css';
import './likenesses.css';
import { type ReactElement, useMemo } from 'react';
import { nextOrder } from '../../combat/battle/commander/planner';
import { cm } from '../../geometry/units';
import type { Board } from '../../referee/battle/board';
import { type Plan, planOf } from '../../referee/battle/plan';
import { doubtOf } from '../../referee/battle/sightings';
import { Progress, Stage } from '../kit/notice';
import { settings } from '../settings';
import { useStore } from '../store';
import { WithCast } from '../war/roster-units';
import { Announcer } from './announcer';
import { Banner } from './banner';
import { Dock } from './dock';
import { Field } from './field/field';
import { highlightsOf } from './field/highlights';
import { Lobby } from './lobby';
import { saving } from './saving';
import { boardOf, type Session, session } from './session';
import { Sheets } from './sheets/sheets';

/** The map is exact, unless it mirrors real toys. */
function planIn({ game, aim, sightings }: Session, board: Board, onCamera: boolean): Plan | null {
  if (!game || !aim) return null;
  const isReal = onCamera || Object.keys(sightings).length > 0;
  return planOf(game.battle, aim, isReal ? doubtOf(board, sightings, aim) : cm(0));
}

function Table(): ReactElement {
  const state = useStore(session);
  const { battleCamera } = useStore(settings);
  const { stage, game, muster } = state;
  const board = useMemo(() => boardOf({ stage, game, muster }), [stage, game, muster]);
  const order = useMemo(() => (stage === 'fight' && game ? nextOrder(game.battle) : null), [stage, game]);
  const plan = planIn(state, board, battleCamera);
  return (
    <WithCast units={board.setup.units}>
      <div className="battle">
        <h1 className="for-screen-readers">Battle</h1>
        <Banner />
        <Field board={board} {...highlightsOf(state, board, plan, order)} />
        <Dock board={board} plan={plan} order={order} />
        <Sheets board={board} />
        <Announcer plan={plan} order={order} />
      </div>
    </WithCast>
  );
}

export default function BattleScreen(): ReactElement {
  const { stage } = useStore(session);
  if (!useStore(saving).loaded) {
    return (
      <Stage>
        <Progress label="Waking the toys" />
      </Stage>
    );
  }
  return <div className="battle-ui">{stage === 'lobby' ? <Lobby /> : <Table />}</div>;
}
