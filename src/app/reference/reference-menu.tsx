import './reference.css';
import type { ReactElement } from 'react';
import type { TapeUnit } from '../../vision/calibrate/calibration';
import { floor } from '../floor/floor';
import { iconTile } from '../floor/prompts/icon-tile';
import { BottomSheet } from '../kit/bottom-sheet';
import { Tile, Tiles } from '../kit/button';
import { Store, useStore } from '../store';
import { type HandKind, startByHand } from './hand-reference';
import { MarkerSheet } from './marker-sheet';
import { PrintSheet } from './print-sheet';
import { RulerSheet } from './ruler-sheet';

const PAGES = { choices: Choices, print: PrintSheet, ruler: RulerSheet, markers: MarkerSheet };

export const referenceMenu = new Store({ page: null as keyof typeof PAGES | null });

export const TAPE_UNITS: readonly { readonly unit: TapeUnit; readonly name: string }[] = [
  { unit: 'cm', name: 'Centimetres' },
  { unit: 'inch', name: 'Inches' },
];

function Choices({ onClose }: { readonly onClose: () => void }): ReactElement {
  const { told } = useStore(floor);
  const byHand = (kind: HandKind) => (): void => {
    onClose();
    void startByHand(kind);
  };
  const search = (tapeUnit?: TapeUnit): void => {
    onClose();
    void floor.remeasure({ tapeUnit });
  };
  return (
    <BottomSheet title="What shall I measure by?" onClose={onClose}>
      <p>I find the sheet or a tape measure by myself. Lay one among the toys.</p>
      <Tiles>
        {iconTile('print', 'Print a sheet', () => referenceMenu.set({ page: 'print' }))}
        {iconTile('corners', 'A blank page', byHand('rectangle'))}
        {iconTile('tape', 'Two marks on a tape', byHand('tape-marks'))}
        {iconTile('sheet', 'Check the print', () => referenceMenu.set({ page: 'ruler' }))}
        {iconTile('marker', 'My own markers', () => referenceMenu.set({ page: 'markers' }))}
        {told.byHand && iconTile('wand', 'Find it yourself', () => search())}
      </Tiles>
      <div className="row">
        <span className="quiet">My tape is in</span>
        {TAPE_UNITS.map(({ unit, name }) => (
          <Tile
            key={unit}
            className="word"
            picture={null}
            pressed={told.tapeUnit === unit}
            onClick={() => search(told.tapeUnit === unit ? undefined : unit)}
          >
            {name}
          </Tile>
        ))}
      </div>
    </BottomSheet>
  );
}

export function ReferenceMenu(): ReactElement | null {
  const { page } = useStore(referenceMenu);
  const Page = page && PAGES[page];
  return Page && <Page onClose={() => referenceMenu.set({ page: null })} />;
}
