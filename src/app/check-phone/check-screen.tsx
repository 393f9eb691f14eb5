import './check.css';
import { type ReactElement, useEffect, useState } from 'react';
import { cm } from '../../geometry/units';
import { RULER_CM } from '../../vision/calibrate/sheet-layout';
import { floor } from '../floor/floor';
import { FloorView } from '../floor/floor-view';
import { BottomSheet } from '../kit/bottom-sheet';
import { RoundButton, Tile } from '../kit/button';
import { Icon } from '../kit/icon';
import { LengthForm } from '../kit/length-form';
import { formatLength } from '../kit/lengths';
import { Notice } from '../kit/notice';
import { MarkHandles } from '../reference/by-hand';
import { settings } from '../settings';
import { useStore } from '../store';
import { checkLength } from './check';
import { CheckCard } from './check-card';
import { checking, ENDS, placeEnd, saveFindings, slideEnd } from './checking';

/** Slow enough to read. */
const RATE_EVERY_MS = 1000;
/** From a playing card to a room. */
const KNOWN_LENGTH = { label: 'It really measures', leastCm: 5, mostCm: 500 } as const;

function FrameRate(): ReactElement {
  const [rates, setRates] = useState(floor.pace.rates);
  useEffect(() => {
    const timer = setInterval(() => setRates(floor.pace.rates), RATE_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  const rounded = (rate: number): number => Number(rate.toPrecision(2));
  return (
    <p className="quiet rate">
      {rates
        ? `I measure ${rounded(rates.measured)} of the camera's ${rounded(rates.camera)} frames a second.`
        : 'The live camera gives a frame rate.'}
    </p>
  );
}

function OwnLengthSheet({ inches, onClose }: { readonly inches: boolean; readonly onClose: () => void }): ReactElement {
  return (
    <BottomSheet title="How long is it?" onClose={onClose}>
      <p>Use something flat and long, such as a ruler or a big card.</p>
      <LengthForm
        questions={[{ ...KNOWN_LENGTH, unit: inches ? 'inch' : 'cm' }]}
        onAnswer={([typedCm]) => {
          checking.set({ typedCm });
          onClose();
        }}
      />
    </BottomSheet>
  );
}

export default function CheckScreen(): ReactElement {
  const { marks, active, typedCm } = useStore(checking);
  const { calibration, still } = useStore(floor);
  const { inches, printScale } = useStore(settings);
  const [isTyping, setIsTyping] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const isRuler = typedCm === null;
  const knownCm = typedCm ?? cm(RULER_CM * ((still?.origin !== 'demo' && printScale) || 1));
  const check = calibration && marks.length === ENDS ? checkLength(calibration, marks, knownCm) : null;
  const offFloor = calibration && marks.length === ENDS && !check && 'One end is not on the floor: tap lower down.';
  const trouble = problem ?? offFloor;
  const clear = (): void => checking.set({ marks: [] });
  return (
    <div className="check-phone">
      <h1 className="for-screen-readers">Check my phone</h1>
      <div className="lookout">
        <FloorView
          onTap={({ at }) => {
            setProblem(null);
            void placeEnd(at);
          }}
          notice={trouble && <Notice tone="problem">{trouble}</Notice>}
          buttons={marks.length > 0 && <RoundButton icon="eraser" label="Start again" word="Clear" onClick={clear} />}
        >
          {() => (
            <MarkHandles
              isPlacing={marks.length < 2}
              marks={marks}
              active={active}
              onSlide={slideEnd}
              onChoose={(index) => checking.set({ active: index })}
            />
          )}
        </FloorView>
      </div>
      <div className="findings">
        <CheckCard check={check} isRuler={isRuler} inches={inches} />
        <FrameRate />
        <div className="choices">
          <Tile picture={<Icon name="sheet" />} pressed={isRuler} onClick={() => checking.set({ typedCm: null })}>
            Its ruler
          </Tile>
          <Tile picture={<Icon name="tape" />} pressed={!isRuler} onClick={() => setIsTyping(true)}>
            {typedCm === null ? 'My length' : formatLength(typedCm, inches)}
          </Tile>
          <Tile picture={<Icon name="page" />} onClick={() => saveFindings(check).then(setProblem)}>
            Save a report
          </Tile>
        </div>
      </div>
      {isTyping && <OwnLengthSheet inches={inches} onClose={() => setIsTyping(false)} />}
    </div>
  );
}
