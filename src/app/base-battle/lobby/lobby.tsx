import './lobby.css';
import { type ReactElement, useState } from 'react';
import { BOTS } from '../../../base-battle/bots/names';
import type { DuelResult, Opponent } from '../../../base-battle/duel';
import { TERRAINS } from '../../../base-battle/terrain/built-in';
import type { DuelTerrain } from '../../../base-battle/terrain/terrain';
import { capital } from '../../../combat/battle/queries/words';
import { BottomSheet } from '../../kit/bottom-sheet';
import { Button, RoundButton, Tile, Tiles } from '../../kit/button';
import { Notice } from '../../kit/notice';
import { Picture } from '../art/pictures';
import { Wardrobe } from '../costumes/wardrobe';
import { DuelButton } from '../play/duel-button';
import { Guide } from '../play/guide';
import { type DuelChoice, keepTerrain, removeTerrain } from '../playroom';
import { OPPONENT_WORDS } from '../words';
import { TerrainFiles } from './terrain-files';
import { TerrainPicture } from './terrain-picture';

interface Props {
  readonly ownTerrains: readonly DuelTerrain[];
  readonly last?: DuelChoice;
  readonly lastResult: DuelResult | null;
  readonly onStart: (choice: DuelChoice) => void;
  /** Given while a game is unfinished. */
  readonly onResume?: () => void;
}

export function Lobby({ ownTerrains, last, lastResult, onStart, onResume }: Props): ReactElement {
  const terrains = [...TERRAINS, ...ownTerrains];
  const [opponent, setOpponent] = useState<Opponent>(last?.opponent ?? BOTS[0]);
  const [picked, setPicked] = useState(terrains.findLast(({ name }) => name === last?.terrain.name));
  const [beginner, setBeginner] = useState(last?.beginner ?? false);
  const [sheet, setSheet] = useState<'guide' | 'replace' | 'wardrobe' | null>(null);
  const terrain = picked && terrains.includes(picked) ? picked : TERRAINS[0];
  const start = (): void => onStart({ terrain, opponent, beginner });
  const load = (loaded: DuelTerrain): void => {
    keepTerrain(loaded);
    setPicked(loaded);
  };
  return (
    <div className="duel-lobby">
      <div className="stack">
        <header>
          <h1>Base battle</h1>
          <RoundButton icon="help" label="How to play" word="Help" onClick={() => setSheet('guide')} />
        </header>
        {onResume && (
          <Button tone="good" icon="back" onClick={onResume}>
            Back to your game
          </Button>
        )}
        {lastResult && (
          <Notice icon="crown" action={<DuelButton result={lastResult} />}>
            Last game: {capital(lastResult.winner)} won on <bdi>{lastResult.terrain}</bdi>.
          </Notice>
        )}
        <h2>Who will you play?</h2>
        <Tiles>
          {[...BOTS, 'person' as const].map((choice) => (
            <Tile
              key={choice}
              picture={<Picture name={choice} />}
              pressed={choice === opponent}
              onClick={() => setOpponent(choice)}
            >
              {OPPONENT_WORDS[choice].name}
              <small>{OPPONENT_WORDS[choice].text}</small>
            </Tile>
          ))}
        </Tiles>
        <Button icon="toy" onClick={() => setSheet('wardrobe')}>
          Dress the troops as your toys
        </Button>
        <h2>Where?</h2>
        <Tiles>
          {terrains.map((choice) => (
            <Tile
              key={`${TERRAINS.includes(choice)}-${choice.name}`}
              picture={<TerrainPicture terrain={choice} />}
              pressed={choice === terrain}
              onClick={() => setPicked(choice)}
            >
              {choice.name}
            </Tile>
          ))}
        </Tiles>
        {terrain.bases.some(({ kind }) => kind !== 'plain') && (
          <Button icon={beginner ? 'check' : 'star'} aria-pressed={beginner} onClick={() => setBeginner(!beginner)}>
            Beginner: plain bases only
          </Button>
        )}
        <TerrainFiles
          chosen={terrain}
          onLoad={load}
          onRemove={ownTerrains.includes(terrain) ? () => removeTerrain(terrain) : undefined}
        />
      </div>
      <footer>
        <p>
          <strong>{terrain.name}.</strong> {terrain.about}
        </p>
        <Button big tone="primary" icon="play" onClick={onResume ? () => setSheet('replace') : start}>
          Play
        </Button>
      </footer>
      {sheet === 'wardrobe' && <Wardrobe onClose={() => setSheet(null)} />}
      {sheet === 'guide' && (
        <BottomSheet title="How to play" onClose={() => setSheet(null)}>
          <Guide />
        </BottomSheet>
      )}
      {sheet === 'replace' && (
        <BottomSheet title="Give up your other game?" onClose={() => setSheet(null)}>
          <Button tone="danger" onClick={start}>
            Yes, start a new one
          </Button>
          <Button onClick={onResume}>No, go back to it</Button>
        </BottomSheet>
      )}
    </div>
  );
}
