import { type ReactElement, useEffect } from 'react';
import { floor } from '../floor/floor';
import { settings } from '../settings';
import { goTo, useAddress } from '../shell/address';
import { useStore } from '../store';
import { Rangefinder } from './rangefinder';
import { Welcome } from './welcome';

export default function MeasureScreen(): ReactElement {
  const { welcomed } = useStore(settings);
  const [, page] = useAddress();
  // Loading starts behind the welcome, so that the demo is ready by the time it has been read.
  useEffect(() => floor.bridge.start(), []);
  if (welcomed && page !== 'welcome') return <Rangefinder />;
  const leave = (): void => {
    settings.set({ welcomed: true });
    if (page) goTo('measure');
  };
  return <Welcome onDone={leave} />;
}
