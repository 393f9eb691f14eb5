import type { ReactElement } from 'react';
import { Notice } from '../kit/notice';
import { goTo } from '../shell/address';
import { ChooseBackup } from './choose-backup';

async function openInBackupScreen(file: File): Promise<void> {
  goTo('backup');
  await (await import('./importing')).openBackup(file);
}

/** For an empty roster or diary: an installed app, a new phone and a new address all start with nothing. */
export function ImportOffer(): ReactElement {
  return (
    <Notice icon="book" action={<ChooseBackup onChosen={openInBackupScreen} />}>
      Played before, on another phone or browser?
    </Notice>
  );
}
