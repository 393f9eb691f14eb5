import type { ReactElement } from 'react';
import { type Cm, cm } from '../../../geometry/units';
import { BottomSheet } from '../../kit/bottom-sheet';
import { Tile, Tiles } from '../../kit/button';
import { formatLength } from '../../kit/lengths';
import { ToyOnHill } from '../../kit/scenes';
import { settings } from '../../settings';
import { useStore } from '../../store';
import { floor } from '../floor';
import { LengthAsk } from './length-ask';

const HILLS = [
  { name: 'The floor', heightCm: cm(0), layers: 0 },
  { name: 'Thin book', heightCm: cm(1), layers: 0.5 },
  { name: 'Thick book', heightCm: cm(3), layers: 1 },
  { name: 'Two books', heightCm: cm(6), layers: 2 },
  { name: 'Book pile', heightCm: cm(10), layers: 3 },
  { name: 'Cushion', heightCm: cm(15), layers: 3.5, soft: true },
];

/** A standard deviation: a "thick book" is anything from 2 to 4 cm. */
const ROUGH_SHARE = 0.2;
/** A toy must stand well below the camera to be measured. This is the highest, as a share of the camera's height. */
const HIGHEST_SHARE = 0.75;
/** Stands in for the camera's height while there is no reference in view. */
const USUAL_CAMERA_CM = 120;

interface Props {
  readonly onAnswer: (heightCm: Cm, roughnessCm?: number) => void;
  readonly onClose: () => void;
}

/** Asks, with pictures, for the height of what a toy stands on. */
export function HeightSheet({ onAnswer, onClose }: Props): ReactElement {
  const { inches } = useStore(settings);
  const mostCm = HIGHEST_SHARE * (floor.state.calibration?.camera.position.z ?? USUAL_CAMERA_CM);
  return (
    <BottomSheet title="What is it standing on?" onClose={onClose}>
      <Tiles>
        {HILLS.filter(({ heightCm }) => heightCm < mostCm).map(({ name, heightCm, ...drawing }) => (
          <Tile
            key={name}
            picture={<ToyOnHill {...drawing} />}
            onClick={() => onAnswer(heightCm, ROUGH_SHARE * heightCm)}
          >
            {name}
            <br />
            <span className="quiet">{formatLength(heightCm, inches)}</span>
          </Tile>
        ))}
      </Tiles>
      <LengthAsk label="Or type its height" mostCm={mostCm} onAnswer={onAnswer} />
    </BottomSheet>
  );
}
