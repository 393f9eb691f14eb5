import type { ReactElement } from 'react';
import { Button } from '../kit/button';
import { Stage } from '../kit/notice';
import { SleepingToy } from '../kit/scenes';
import { goTo } from './address';

export default function Nowhere(): ReactElement {
  return (
    <Stage picture={<SleepingToy />} title="Nothing lives here" text="That link leads to no screen of the app.">
      <Button tone="primary" icon="target" onClick={() => goTo('measure')}>
        Go and measure
      </Button>
    </Stage>
  );
}
