import { type ReactElement, useState } from 'react';
import { missionText, promptOf } from '../../../combat/battle/queries/prompt';
import type { Battle } from '../../../combat/battle/state';
import { ArmyPicks, Group } from '../../gear/picks';
import { BottomSheet } from '../../kit/bottom-sheet';
import { Button, Tile, Tiles } from '../../kit/button';
import { Icon } from '../../kit/icon';
import { Notice } from '../../kit/notice';
import { settings } from '../../settings';
import { useStore } from '../../store';
import { act } from '../acts';
import { closeSheet, NOT_POINTING, type Session, session } from '../session';
import { canSpeak, setSpeech } from '../speech';

const goOn = (stage: Session['stage']) => (): void =>
  session.set({ ...NOT_POINTING, stage, watching: false, putBack: 0 });

function Endings({ battle }: { readonly battle: Battle }): ReactElement {
  const armies = battle.armies.filter(({ out }) => !out);
  return (
    <Group title="Bedtime?">
      <Button tone="primary" icon="pause" onClick={goOn('lobby')}>
        Pause
      </Button>
      <Button icon="flag" onClick={() => act([{ type: 'draw' }], { stage: 'fight' })}>
        Call it a draw
      </Button>
      <ArmyPicks
        armies={armies}
        suffix="gave in"
        onPick={(army) => act([{ type: 'concede', army }], { stage: 'fight' })}
      />
      <ArmyPicks armies={armies} suffix="won" onPick={(army) => act([{ type: 'victory', army }], { stage: 'fight' })} />
    </Group>
  );
}

export function MenuSheet({ battle }: { readonly battle: Battle }): ReactElement {
  const { speak: aloud, rollForCommander, inches, battleCamera, tapsOnly, isMuted } = useStore(settings);
  const [mute, setMute] = useState(false);
  const isOn = battle.waiting.kind !== 'over';
  const toggleSpeech = (): void => {
    setMute(!aloud && !canSpeak());
    setSpeech(!aloud, promptOf(battle));
  };
  return (
    <BottomSheet title="The gods decree" onClose={closeSheet}>
      <p className="call">{missionText(battle)}</p>
      <Tiles>
        {isOn && (
          <Tile picture={<Icon name="move" />} onClick={goOn('tidy')}>
            Fix the field
          </Tile>
        )}
        <Tile picture={<Icon name="sound" />} pressed={aloud} onClick={toggleSpeech}>
          Say it aloud
        </Tile>
        <Tile picture={<Icon name="burst" />} pressed={!isMuted} onClick={() => settings.set({ isMuted: !isMuted })}>
          Bangs and buzzes
        </Tile>
        <Tile picture={<Icon name="tape" />} pressed={inches} onClick={() => settings.set({ inches: !inches })}>
          Inches
        </Tile>
        {battleCamera && (
          <Tile picture={<Icon name="eye" />} pressed={!tapsOnly} onClick={() => settings.set({ tapsOnly: !tapsOnly })}>
            Follow the toys
          </Tile>
        )}
        {battle.armies.some(({ player }) => player === 'commander') && (
          <Tile
            picture={<Icon name="die" />}
            pressed={rollForCommander}
            onClick={() => settings.set({ rollForCommander: !rollForCommander })}
          >
            Roll for the enemy
          </Tile>
        )}
      </Tiles>
      {mute && (
        <Notice tone="problem">This device has no English voice of its own: add one in its speech settings.</Notice>
      )}
      {isOn && <Endings battle={battle} />}
    </BottomSheet>
  );
}
