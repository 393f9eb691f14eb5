import type { ReactElement, ReactNode } from 'react';
import { capital } from '../../combat/battle/queries/words';
import { SIZES, type Size } from '../../combat/rules/tables';
import { BottomSheet } from '../kit/bottom-sheet';
import { Tile, Tiles } from '../kit/button';
import { ToyPicture } from '../kit/toy-picture';

/** R9: a size goes by what a toy is. */
const EXAMPLES: Readonly<Record<Size, string>> = {
  figure: 'Has two arms',
  steed: 'Horse, bike, car',
  vehicle: 'Tank, jet, dragon',
  titan: 'Giant, battleship',
};

interface Props {
  readonly picked?: Size;
  readonly onPick: (size: Size) => void;
  readonly onClose: () => void;
  readonly children?: ReactNode;
}

export function SizeSheet({ picked, onPick, onClose, children }: Props): ReactElement {
  return (
    <BottomSheet title="What kind of toy?" onClose={onClose}>
      <div className="size-choices">
        <Tiles>
          {SIZES.map((size) => (
            <Tile
              key={size}
              picture={<ToyPicture kind={size} />}
              pressed={picked && size === picked}
              onClick={() => onPick(size)}
            >
              {capital(size)} <small>{EXAMPLES[size]}</small>
            </Tile>
          ))}
        </Tiles>
      </div>
      {children}
    </BottomSheet>
  );
}
