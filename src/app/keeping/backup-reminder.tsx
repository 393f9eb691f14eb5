import type { ReactElement } from 'react';
import { Button, RoundButton } from '../kit/button';
import { Notice } from '../kit/notice';
import { installing } from '../offline/installing';
import { goTo } from '../shell/address';
import { useStore } from '../store';
import { backupHistory } from './history';
import { reminderFor } from './reminder';

/** For a screen that shows something worth keeping. */
export function BackupReminder(): ReactElement | null {
  const { isInstalled } = useStore(installing);
  const reminder = reminderFor(useStore(backupHistory), isInstalled, Date.now());
  if (!reminder) return null;
  const actions = (
    <>
      <Button tone="good" onClick={() => goTo('backup')}>
        {reminder === 'install' ? 'Show me how' : 'Back up'}
      </Button>
      <RoundButton
        icon="close"
        label="Remind me later"
        word="Later"
        onClick={() => backupHistory.set({ dismissedAt: Date.now() })}
      />
    </>
  );
  const risk = isInstalled ? 'Phones get lost.' : 'A browser may erase all this after a week away.';
  return (
    <Notice icon="shield" action={actions}>
      {risk} {reminder === 'install' ? 'Install the app to keep it.' : 'Keep a backup!'}
    </Notice>
  );
}
