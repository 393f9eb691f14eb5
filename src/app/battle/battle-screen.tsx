import '../map/battle.css';
import './likenesses.css';
import { type ReactElement, useEffect, useMemo } from 'react';
import { nextOrder } from '../../combat/battle/commander/planner';
import { cm } from '../../geometry/units';
import type { Board } from '../../referee/battle/board';
import { spokenAim } from '../../referee/battle/calls';
import { type Plan, planOf } from '../../referee/battle/plan';
import { doubtOf } from '../../referee/battle/sightings';
import type { Scene } from '../../vision/track/objects/scene';
import { scene } from '../floor/scene-store';
import { Progress, Stage } from '../kit/notice';
import { settings } from '../settings';
import { useStore } from '../store';
import { WithCast } from '../war/roster-units';
import { sceneToPlay } from '../war/scene-to-play';
import { Announcer } from './announcer';
import { Banner } from './banner';
import { Dock } from './dock';
import { Field } from './field/field';
import { highlightsOf } from './field/highlights';
import { Lobby } from './lobby';
import { saving } from './saving';
import { boardOf, type Session, session } from './session';
import { Sheets } from './sheets/sheets';
import { speak } from './speech';
import { startScene } from './start-scene';

/** The map is exact, unless it mirrors real toys. */
function planIn({ game, aim }: Session, board: Board, things: Scene, onCamera: boolean): Plan | null {
  if (!game || !aim) return null;
  const isReal = onCamera || things.objects.some(({ label }) => label);
  return planOf(game.battle, aim, isReal ? doubtOf(board, things, aim) : cm(0));
}

function Table(): ReactElement {
  const state = useStore(session);
  const { battleCamera } = useStore(settings);
  const { stage, game, muster } = state;
  const board = useMemo(() => boardOf({ stage, game, muster }), [stage, game, muster]);
  const order = useMemo(() => (stage === 'fight' && game ? nextOrder(game.battle) : null), [stage, game]);
  const plan = planIn(state, board, useStore(scene), battleCamera);
  const line = game && plan && spokenAim(game.battle, plan);
  useEffect(() => void (line && speak(line)), [line]);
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
  const { loaded } = useStore(saving);
  const { battle: asked } = useStore(sceneToPlay);
  useEffect(() => void (loaded && asked && startScene(asked)), [loaded, asked]);
  if (!loaded || asked) {
    return (
      <Stage>
        <Progress label="Waking the toys" />
      </Stage>
    );
  }
  return <div className="battle-ui">{stage === 'lobby' ? <Lobby /> : <Table />}</div>;
}
