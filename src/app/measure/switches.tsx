import type { ReactElement } from 'react';
import { capital } from '../../combat/battle/queries/words';
import type { Size } from '../../combat/rules/tables';
import { PACES, type Pace } from '../../referee/measure/answers';
import { Tile } from '../kit/button';
import { Icon, type IconName } from '../kit/icon';
import { ToyPicture } from '../kit/toy-picture';
import { settings } from '../settings';
import { useStore } from '../store';
import type { Answer } from './answer';
import { picks } from './measuring';
import type { Shot } from './shot';
import { knownSizes, overruleSize, sizesOf } from './sizes';
import { useRangeTable } from './use-range-table';

/** Each tap changes the bands, so one tap puts a wrong roll right. */
const NEXT_SIZES: Readonly<Record<Size, Size>> = {
  figure: 'vehicle',
  vehicle: 'steed',
  steed: 'titan',
  titan: 'figure',
};
const PACE_LOOKS: Readonly<Record<Pace, IconName>> = { walk: 'toy', slow: 'shield', boost: 'burst', jet: 'next' };

interface Props {
  readonly shot: Shot;
  readonly answer: Answer;
  readonly onOptions: () => void;
}

/** What suits the question on the card. Each shows what is chosen now, and one tap changes it. */
export function SwitchRow({ shot: { shooter, target, hit }, answer, onOptions }: Props): ReactElement {
  const { scope, pace } = useStore(settings);
  const known = useStore(knownSizes);
  const isOwnGame = useRangeTable() !== undefined;
  const [size] = shooter ? sizesOf(shooter, known) : (['figure'] as const);
  const mayHit = answer.kind === 'shot' && target?.kind !== 'point' && shooter?.kind !== 'point';
  return (
    <div className="switches">
      {!isOwnGame && (
        <>
          <Tile
            picture={<ToyPicture kind={size} size={30} />}
            disabled={!shooter}
            onClick={() => shooter && overruleSize(shooter.id, NEXT_SIZES[size])}
          >
            {capital(size)}
          </Tile>
          {answer.kind === 'move' || answer.kind === 'carry' ? (
            <Tile
              picture={<Icon name={PACE_LOOKS[pace]} />}
              onClick={() => settings.set({ pace: PACES[(PACES.indexOf(pace) + 1) % PACES.length] })}
            >
              {capital(pace)}
            </Tile>
          ) : (
            <Tile picture={<Icon name="scope" />} pressed={scope} onClick={() => settings.set({ scope: !scope })}>
              Scope
            </Tile>
          )}
          <Tile
            tone={hit ? 'plain' : 'danger'}
            picture={<Icon name={hit ? 'undo' : 'burst'} />}
            disabled={!mayHit && !hit}
            onClick={() => picks.set({ hit: hit ? null : 'asking' })}
          >
            {hit ? 'Back' : 'Hit!'}
          </Tile>
        </>
      )}
      <Tile picture={<Icon name="more" />} onClick={onOptions}>
        Options
      </Tile>
    </div>
  );
}
