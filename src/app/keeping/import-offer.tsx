import type { ReactElement } from 'react';
import { Button } from '../kit/button';
import { Notice } from '../kit/notice';
import { goTo } from '../shell/address';

/** For an empty roster or diary: an installed app, a new phone and a new address all start with nothing. */
export function ImportOffer(): ReactElement {
  return (
    <Notice icon="book" action={<Button onClick={() => goTo('backup')}>Import a backup</Button>}>
      Played before, in another browser or on another phone?
    </Notice>
  );
}
