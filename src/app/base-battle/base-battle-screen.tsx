import './base-battle.css';
import './art/art.css';
import { type ReactElement, useEffect, useState } from 'react';
import { Progress, Stage } from '../kit/notice';
import { useStore } from '../store';
import { Dressed } from './costumes/dressed';
import { Lobby } from './lobby/lobby';
import { DuelView } from './play/duel-view';
import { type DuelChoice, openPlayroom, playroom, startDuel } from './playroom';

export default function BaseBattleScreen(): ReactElement {
  const { isOpen, current, lastResult, ownTerrains } = useStore(playroom);
  const [isChoosing, setIsChoosing] = useState(false);
  useEffect(() => void openPlayroom(), []);
  if (!isOpen) {
    return (
      <Stage>
        <Progress label="Opening the toy box" />
      </Stage>
    );
  }
  const start = (choice: DuelChoice): void => {
    startDuel(choice);
    setIsChoosing(false);
  };
  const isUnfinished = current !== null && current.game.table.step !== 'over';
  return (
    <div className="base-battle">
      <Dressed>
        {current && !isChoosing ? (
          <DuelView key={current.duel.id} {...current} isTeaching={!lastResult} onLeave={() => setIsChoosing(true)} />
        ) : (
          <Lobby
            ownTerrains={ownTerrains}
            last={current?.duel}
            lastResult={lastResult}
            onStart={start}
            onResume={isUnfinished ? () => setIsChoosing(false) : undefined}
          />
        )}
      </Dressed>
    </div>
  );
}
