import { lazy, type ReactElement, Suspense, useState } from 'react';
import type { RangeTable } from '../../referee/measure/range-table';
import { LengthAsk, LONGEST_CM } from '../floor/prompts/length-ask';
import { BottomSheet } from '../kit/bottom-sheet';
import { Button, Tile, Tiles } from '../kit/button';
import { Coin } from '../kit/dice';
import { Icon } from '../kit/icon';
import { settings } from '../settings';
import { useStore } from '../store';
import { pick, tapping } from './measuring';
import { NO_PICKS } from './shot';

const TableSheet = lazy(() => import('./table-sheet'));

export default function OptionsSheet({ onClose }: { readonly onClose: () => void }): ReactElement {
  const { micro, inches, coins, ringCm, rangeTables, rangeTable } = useStore(settings);
  const { isStarting } = useStore(tapping);
  const [page, setPage] = useState<'options' | 'ring' | { readonly table?: RangeTable }>('options');
  const setRing = (lengthCm: number | null): void => {
    settings.set({ ringCm: lengthCm || null });
    onClose();
  };
  const start = (): void => {
    pick(NO_PICKS);
    tapping.set({ isStarting: !isStarting });
    onClose();
  };
  if (typeof page === 'object')
    return (
      <Suspense>
        <TableSheet table={page.table} onClose={onClose} />
      </Suspense>
    );
  if (page === 'ring') {
    return (
      <BottomSheet title="A ring round your toy" onClose={onClose}>
        <LengthAsk label="How far out?" mostCm={LONGEST_CM} onAnswer={setRing} />
      </BottomSheet>
    );
  }
  const chosen = rangeTables.find(({ name }) => name === rangeTable);
  return (
    <BottomSheet title="How shall I measure?" onClose={onClose}>
      <Tiles>
        <Tile picture={<Icon name="flag" />} pressed={isStarting} onClick={start}>
          Start lines
        </Tile>
        <Tile
          picture={<Icon name="target" />}
          pressed={ringCm !== null}
          onClick={() => (ringCm ? setRing(null) : setPage('ring'))}
        >
          A ring
        </Tile>
        <Tile picture={<Icon name="micro" />} pressed={micro} onClick={() => settings.set({ micro: !micro })}>
          Micro
        </Tile>
        <Tile picture={<Icon name="tape" />} pressed={inches} onClick={() => settings.set({ inches: !inches })}>
          Inches
        </Tile>
        <Tile
          picture={
            <span aria-hidden="true">
              <Coin side="heads" />
            </span>
          }
          pressed={coins}
          onClick={() => settings.set({ coins: !coins })}
        >
          Coins
        </Tile>
      </Tiles>
      <h3>Which game?</h3>
      <div className="row">
        <Button aria-pressed={!chosen} onClick={() => settings.set({ rangeTable: null })}>
          Toy combat
        </Button>
        {rangeTables.map(({ name }) => (
          <Button key={name} aria-pressed={name === rangeTable} onClick={() => settings.set({ rangeTable: name })}>
            <bdi>{name}</bdi>
          </Button>
        ))}
        <Button icon="plus" onClick={() => setPage({})}>
          My own game
        </Button>
        {chosen && (
          <Button icon="pencil" onClick={() => setPage({ table: chosen })}>
            Change it
          </Button>
        )}
      </div>
    </BottomSheet>
  );
}
