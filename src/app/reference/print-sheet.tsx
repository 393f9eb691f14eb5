import { type ReactElement, useState } from 'react';
import { SHEET_LETTERS, type SheetLetter } from '../../vision/calibrate/sheet-layout';
import { BottomSheet } from '../kit/bottom-sheet';
import { Tile, Tiles } from '../kit/button';
import { Icon } from '../kit/icon';
import { Notice, Progress } from '../kit/notice';
import { saveFile } from '../kit/save-file';

export const PAPER_CHOICES = [
  { paper: 'a4', name: 'A4' },
  { paper: 'letter', name: 'US Letter' },
] as const;

export function PrintSheet({ onClose }: { readonly onClose: () => void }): ReactElement {
  const [letters, setLetters] = useState<readonly SheetLetter[]>(['A']);
  const [status, setStatus] = useState<'idle' | 'making' | 'failed'>('idle');
  const toggle = (letter: SheetLetter): void =>
    setLetters(SHEET_LETTERS.filter((other) => letters.includes(other) !== (other === letter)));
  const save = async (paper: 'a4' | 'letter'): Promise<void> => {
    setStatus('making');
    try {
      const { sheetPdf } = await import('../../print/sheet');
      await saveFile(
        `sheet-${letters.join('')}-${paper}.pdf`,
        new Blob([new Uint8Array(await sheetPdf([...letters], paper))], { type: 'application/pdf' }),
      );
      setStatus('idle');
    } catch {
      setStatus('failed');
    }
  };
  return (
    <BottomSheet title="Print a sheet" onClose={onClose}>
      <p>One sheet covers a table, and four a room. Print at 100%.</p>
      <div className="letters">
        {SHEET_LETTERS.map((letter) => (
          <Tile
            key={letter}
            picture={<Icon name="sheet" />}
            pressed={letters.includes(letter)}
            onClick={() => toggle(letter)}
          >
            {letter}
          </Tile>
        ))}
      </div>
      <Tiles>
        {PAPER_CHOICES.map(({ paper, name }) => (
          <Tile
            key={paper}
            tone="good"
            picture={<Icon name="print" />}
            disabled={letters.length === 0}
            onClick={() => save(paper)}
          >
            {name}
          </Tile>
        ))}
      </Tiles>
      {status === 'making' && <Progress label="Drawing the sheet" />}
      {status === 'failed' && (
        <Notice tone="problem">The sheet maker did not load: check the connection, and try again.</Notice>
      )}
    </BottomSheet>
  );
}
