import type { ReactElement } from 'react';
import type { Calibration } from '../../vision/calibrate/calibration';
import { floor } from '../floor/floor';
import { Stroke } from '../floor/picture/marks';
import { Button } from '../kit/button';
import type { IconName } from '../kit/icon';
import { useStore } from '../store';
import { ReferenceMenu, referenceMenu } from './reference-menu';

const LOOKS: Readonly<Record<Calibration['kind'], readonly [IconName, string]>> = {
  sheet: ['sheet', 'Sheet'],
  marker: ['marker', 'Marker'],
  rectangle: ['corners', 'Page'],
  tape: ['tape', 'Tape'],
  'tape-marks': ['tape', 'Two marks'],
  'sheet-and-tape': ['sheet', 'Sheet + tape'],
};

/** Says what the floor is being measured by, and opens the other choices. */
export function ReferenceButton(): ReactElement {
  const { calibration } = useStore(floor);
  const [icon, name] = calibration ? LOOKS[calibration.kind] : (['help', 'No scale'] as const);
  const words = calibration?.unit ? `${name}, ${calibration.unit === 'cm' ? 'cm' : 'inches'}` : name;
  return (
    <>
      <Button
        tone={calibration ? 'good' : 'plain'}
        icon={icon}
        data-reference={calibration?.kind}
        aria-label={`Measuring by: ${words}`}
        onClick={() => referenceMenu.set({ page: 'choices' })}
      >
        <span>{words}</span>
      </Button>
      <ReferenceMenu />
    </>
  );
}

export function ReferenceMarks({
  calibration: { regions, ticks },
}: {
  readonly calibration: Calibration;
}): ReactElement {
  return (
    <>
      <Stroke
        name="reference"
        runs={regions.filter((region) => region.length > 0)}
        paint="var(--green)"
        width={1}
        tint={0.08}
      />
      {ticks.length > 0 && <Stroke name="ticks" runs={ticks} paint="var(--purple)" width={1} />}
    </>
  );
}
