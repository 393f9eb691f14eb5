import { makeBackup } from '../../archive/backup/make-backup';
import type { Row } from '../../archive/catalogue';
import { readEverything } from '../../storage/backups';
import { localMinute } from '../../text/local-time';
import { saveFiles } from '../kit/save-file';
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

async function* withSettings(rows: AsyncIterable<Row>): AsyncGenerator<Row> {
  yield* settingsRows(settings.state);
  yield* rows;
}

export async function saveBackup(): Promise<Exported> {
  void askToPersist();
  const now = new Date();
  let hasChanged = false;
  let stopWatching = (): void => undefined;
  try {
    const { rows, isWhole } = await readEverything(keeper);
    // Packing takes a while, and what is played meanwhile is not in this backup.
    stopWatching = keeper.subscribe((news) => {
      hasChanged ||= news === 'written';
    });
    const volumes = await makeBackup(withSettings(rows), now);
    const names = volumes.map((_, index) =>
      nameFor(now, (isWhole ? '' : '-rescue') + (index > 0 ? `-part-${index + 1}` : '')),
    );
    const saving = await saveFiles(
      ...volumes.map((volume, index) => new File([volume], names[index], { type: volume.type })),
    );
    if (saving === 'cancelled' || saving === 'failed')
      return { isProblem: true, message: 'No backup was saved. Try again, and choose Save to Files.' };
    if (!isWhole) {
      const message = `Storage is out of reach, so ${names[0]} holds only this visit's play. Keep your earlier backups too.`;
      return { isProblem: true, message };
    }
    backupHistory.set({ backedUpAt: now.getTime(), changedAt: hasChanged ? now.getTime() : null, dismissedAt: null });
    return {
      isProblem: false,
      message: `Packed! Look for ${names.join(' and ')} ${saving === 'shared' ? 'where you sent it' : 'in your downloads'}, and keep a copy off this device.`,
    };
  } catch {
    return {
      isProblem: true,
      message: 'The backup could not be made, for want of memory or storage: close other apps, and try again.',
    };
  } finally {
    stopWatching();
  }
}
