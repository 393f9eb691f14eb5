import { makeBackup } from '../../archive/backup/make-backup';
import { readEverything } from '../../storage/backups';
import { saveFile } from '../kit/save-file';
import { settings } from '../settings';
import { settingsRows } from './carrying';
import { backupHistory } from './history';
import { askToPersist, keeper } from './keeper';

export interface Exported {
  readonly isProblem: boolean;
  readonly message: string;
}

/** By the local clock, as people remember it. */
function nameFor(now: Date, suffix: string): string {
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  return `toy-rangefinder-${local.slice(0, 10)}-${local.slice(11, 16).replace(':', '')}${suffix}.zip`;
}

export async function saveBackup(): Promise<Exported> {
  void askToPersist();
  const now = new Date();
  try {
    const { rows, isWhole } = await readEverything(keeper);
    const volumes = makeBackup([...rows, ...settingsRows(settings.state)], now);
    const names = volumes.map((_, index) =>
      nameFor(now, (isWhole ? '' : '-rescue') + (index > 0 ? `-part-${index + 1}` : '')),
    );
    for (const [index, volume] of volumes.entries()) saveFile(names[index], volume, 'application/zip');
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
