import './base-battle.css';
import './art/art.css';
import { type ReactElement, useEffect, useState } from 'react';
import { Button } from '../kit/button';
import { Notice, Progress, Stage } from '../kit/notice';
import { useStore } from '../store';
import { Lobby } from './lobby/lobby';
import { DuelView } from './play/duel-view';
import { type DuelChoice, openPlayroom, playroom, type Shelf, setAside, startDuel } from './playroom';

const SHELVES: readonly Shelf[] = ['duel', 'terrains'];

export default function BaseBattleScreen(): ReactElement {
  const { isOpen, current, lastResult, ownTerrains, troubles } = useStore(playroom);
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
      {SHELVES.map((shelf) => {
        const trouble = troubles[shelf];
        const action = trouble?.isBlocked && <Button onClick={() => void setAside(shelf)}>Set aside</Button>;
        return (
          trouble && (
            <Notice key={shelf} tone="problem" action={action}>
              {trouble.message}
            </Notice>
          )
        );
      })}
      {current && !isChoosing ? (
        <DuelView key={current.duel.id} {...current} isTeaching={!lastResult} onLeave={() => setIsChoosing(true)} />
      ) : (
        <Lobby
          ownTerrains={ownTerrains}
          last={current?.duel}
          onStart={start}
          onResume={isUnfinished ? () => setIsChoosing(false) : undefined}
        />
      )}
    </div>
  );
}
