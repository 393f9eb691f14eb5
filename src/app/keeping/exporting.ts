import { makeBackup } from '../../archive/backup/make-backup';
import { readEverything } from '../../storage/backups';
import { localMinute } from '../../text/local-time';
import { saveFile } from '../kit/save-file';
import { settings } from '../settings';
import { settingsRows } from './carrying';
import { backupHistory } from './history';
import { askToPersist, keeper } from './keeper';

export interface Exported {
  readonly isProblem: boolean;
  readonly message: string;
}

const nameFor = (now: Date, suffix: string): string =>
  `toy-rangefinder-${localMinute(now).replace('T', '-').replace(':', '')}${suffix}.zip`;

export async function saveBackup(): Promise<Exported> {
  void askToPersist();
  const now = new Date();
  try {
    const { rows, isWhole } = await readEverything(keeper);
    const volumes = await makeBackup([...rows, ...settingsRows(settings.state)], now);
    const names = volumes.map((_, index) =>
      nameFor(now, (isWhole ? '' : '-rescue') + (index > 0 ? `-part-${index + 1}` : '')),
    );
    for (const [index, volume] of volumes.entries()) saveFile(names[index], volume);
    if (!isWhole) {
      const message = `Storage is out of reach, so ${names[0]} holds only this visit's play. Keep your earlier backups too.`;
      return { isProblem: true, message };
    }
    backupHistory.set({ backedUpAt: now.getTime(), changedAt: null, dismissedAt: null });
    return {
      isProblem: false,
      message: `Packed! Look for ${names.join(' and ')} in your downloads, and keep a copy off this device.`,
    };
  } catch {
    return {
      isProblem: true,
      message: 'There was not enough memory to make the backup: close other apps, and try again.',
    };
  }
}
