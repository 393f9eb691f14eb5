import { type ReactElement, useState } from 'react';
import { type Cm, cm, type ImagePoint } from '../../geometry/units';
import { PAPERS } from '../../vision/calibrate/sheet-layout';
import { BottomSheet } from '../kit/bottom-sheet';
import { Tile, Tiles } from '../kit/button';
import { Icon } from '../kit/icon';
import { LengthForm, type LengthQuestion } from '../kit/length-form';
import { Notice } from '../kit/notice';
import { settings } from '../settings';
import { useStore } from '../store';
import { finishByHand } from './hand-reference';
import { PAPER_CHOICES } from './print-sheet';

interface Props {
  readonly marks: readonly ImagePoint[];
  readonly onClose: () => void;
}

/** From a matchbox to a room. */
const LIMITS = { leastCm: 2, mostCm: 500 };

export function PageSizeSheet({ marks: corners, onClose }: Props): ReactElement {
  const [problem, setProblem] = useState<string>();
  const unit = useStore(settings).inches ? 'inch' : 'cm';
  const side = (label: string): LengthQuestion => ({ label, unit, ...LIMITS });
  // The players may have started on either side, and the picture tells which.
  const finish = ([first, second]: Cm[]): Promise<string | undefined> =>
    finishByHand([
      { kind: 'rectangle', corners, widthCm: first, heightCm: second },
      { kind: 'rectangle', corners, widthCm: second, heightCm: first },
    ]);
  return (
    <BottomSheet title="Which paper is it?" onClose={onClose}>
      <Tiles>
        {PAPER_CHOICES.map(({ paper, name }) => (
          <Tile
            key={paper}
            picture={<Icon name="page" />}
            onClick={() => finish([cm(PAPERS[paper].widthCm), cm(PAPERS[paper].heightCm)]).then(setProblem)}
          >
            {name}
          </Tile>
        ))}
      </Tiles>
      {problem && <Notice tone="problem">{problem}</Notice>}
      <LengthForm questions={[side('From 1 to 2'), side('From 2 to 3')]} onAnswer={finish} />
    </BottomSheet>
  );
}

export function TapeLengthSheet({ marks: [from, to], onClose }: Props): ReactElement {
  const { inches } = useStore(settings);
  const [unit, setUnit] = useState<'cm' | 'inch'>(inches ? 'inch' : 'cm');
  return (
    <BottomSheet title="How far apart are they?" onClose={onClose}>
      <Tiles>
        <Tile picture={null} pressed={unit === 'cm'} onClick={() => setUnit('cm')}>
          Centimetres
        </Tile>
        <Tile picture={null} pressed={unit === 'inch'} onClick={() => setUnit('inch')}>
          Inches
        </Tile>
      </Tiles>
      <LengthForm
        questions={[{ label: 'From 1 to 2', unit, ...LIMITS }]}
        onAnswer={([lengthCm]) => finishByHand([{ kind: 'tape-marks', marks: [from, to], lengthCm }])}
      />
    </BottomSheet>
  );
}
