import { type ReactElement, useState } from 'react';
import { MODES, type Mode } from '../../combat/battle/tables';
import { armyPaint } from '../gear/armies';
import { Button, Tile } from '../kit/button';
import { DieFace } from '../kit/dice';
import { ToyPicture } from '../kit/toy-picture';
import { settings } from '../settings';
import { openMuster } from './acts';
import { Unfinished } from './unfinished';

const toy = (army: string): ReactElement => <ToyPicture kind="figure" paint={armyPaint(army)} size={38} />;
const die = <DieFace face={5} />;

const MODE_LOOKS: Readonly<Record<Mode, { name: string; gloss: string; picture: ReactElement }>> = {
  sparring: {
    name: 'Sparring',
    gloss: 'you against me',
    picture: (
      <>
        {toy('red')}v{toy('blue')}
      </>
    ),
  },
  solo: {
    name: 'Solo',
    gloss: 'me against the die',
    picture: (
      <>
        {toy('red')}v{die}
      </>
    ),
  },
  together: {
    name: 'Together',
    gloss: 'us against the die',
    picture: (
      <>
        {toy('red')}
        {toy('blue')}v{die}
      </>
    ),
  },
  spectate: {
    name: 'Spectate',
    gloss: 'watch the die fight',
    picture: (
      <>
        {die}v<DieFace face={3} />
      </>
    ),
  },
};

export function Lobby(): ReactElement {
  const [mode, setMode] = useState<Mode>('sparring');
  const begin = (battleCamera: boolean): void => {
    settings.set({ battleCamera });
    openMuster(mode);
  };
  return (
    <div className="lobby">
      <h1>Hail, battle gods!</h1>
      <Unfinished />
      <div className="modes">
        {MODES.toSorted((a, b) => Number(b === 'sparring') - Number(a === 'sparring')).map((each) => (
          <Tile
            key={each}
            picture={
              <span className="versus" aria-hidden="true">
                {MODE_LOOKS[each].picture}
              </span>
            }
            pressed={each === mode}
            onClick={() => setMode(each)}
          >
            {MODE_LOOKS[each].name} <small>{MODE_LOOKS[each].gloss}</small>
          </Tile>
        ))}
      </div>
      <div className="even-row">
        <Button big tone="good" icon="camera" onClick={() => begin(true)}>
          My floor
        </Button>
        <Button big icon="map" onClick={() => begin(false)}>
          The map
        </Button>
      </div>
    </div>
  );
}
