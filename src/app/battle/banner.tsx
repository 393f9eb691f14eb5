import type { ReactElement } from 'react';
import { armyOf } from '../../combat/battle/queries/lookup';
import { progressText } from '../../combat/battle/queries/prompt';
import { possessive } from '../../combat/battle/queries/words';
import { freshUnits } from '../../combat/battle/turns/activation';
import { armyStyle, Emblem } from '../gear/armies';
import { RoundButton } from '../kit/button';
import { Says } from '../map/says';
import { settings } from '../settings';
import { useStore } from '../store';
import { canTakeBack, takeBack } from './acts';
import { NOT_POINTING, openSheet, type Session, session } from './session';

interface Headline {
  readonly title: string;
  readonly detail?: string;
  readonly army?: string;
}

function headlineOf({ stage, game, muster }: Session): Headline {
  if (stage === 'muster' || !game) return { title: 'Wake your toys', detail: muster.scene?.title };
  const { battle } = game;
  if (battle.waiting.kind === 'over')
    return { title: 'Battle over', detail: `Round ${battle.round}`, army: battle.waiting.outcome.winners[0] };
  if (!battle.turn) return { title: 'To battle!' };
  const { army, activationsLeft } = battle.turn;
  const toGo = Math.min(activationsLeft, freshUnits(battle).length);
  return {
    title: `${possessive(armyOf(battle, army).name)} turn`,
    detail: [`Round ${battle.round}`, toGo > 0 && `${toGo} ${toGo === 1 ? 'toy' : 'toys'} left`, battle.setup.weather]
      .filter(Boolean)
      .join(', '),
    army,
  };
}

export function Banner(): ReactElement {
  const state = useStore(session);
  const { battleCamera } = useStore(settings);
  const { title, detail, army } = headlineOf(state);
  const battle = state.stage === 'muster' ? undefined : state.game?.battle;
  const progress = battle?.waiting.kind !== 'over' && battle && progressText(battle);
  return (
    <header className="banner" style={armyStyle(army)}>
      {army && <Emblem army={army} />}
      <p>
        <strong dir="auto">{title}</strong>
        {detail && <small>{detail}</small>}
      </p>
      <RoundButton icon="undo" label="Undo" disabled={!canTakeBack(state)} onClick={takeBack} />
      <RoundButton
        icon={battleCamera ? 'map' : 'camera'}
        label={battleCamera ? 'Show the map' : 'Show the camera'}
        word={battleCamera ? 'Map' : 'Floor'}
        onClick={() => settings.set({ battleCamera: !battleCamera })}
      />
      {state.stage === 'muster' ? (
        <RoundButton icon="close" label="Leave" onClick={() => session.set({ ...NOT_POINTING, stage: 'lobby' })} />
      ) : (
        <RoundButton icon="more" label="Menu" onClick={() => openSheet({ kind: 'menu' })} />
      )}
      {progress && (
        <small className="mission-progress" dir="auto">
          <Says text={progress} />
        </small>
      )}
    </header>
  );
}
