import { type Backup, parseBackup } from '../../archive/backup/parse-backup';
import { MOST_BACKUP_BYTES, TOO_LARGE, unreadable } from '../../archive/backup/refusal';
import { CARRIED_SETTINGS } from '../../archive/carried-settings';
import { importRows, previewImport } from '../../storage/backups';
import type { IncomingRecord } from '../../storage/merging';
import { settings } from '../settings';
import { Store } from '../store';
import { settingsToTake } from './carrying';
import { keeper } from './keeper';

export type ImportStep =
  | { readonly kind: 'idle' | 'reading' | 'importing' | 'done' }
  | { readonly kind: 'refused'; readonly fileName: string; readonly advice: string }
  | {
      readonly kind: 'preview';
      readonly backup: Backup;
      readonly arrivals: readonly IncomingRecord[];
      readonly problem?: string;
    };

export const importing = new Store<{ readonly step: ImportStep }>({ step: { kind: 'idle' } });

const UNREAD = unreadable('could not be read: save it on this device, and choose it again.');

async function arrivalsOf({ rows }: Backup): Promise<IncomingRecord[]> {
  const records = await previewImport(keeper, rows);
  const hasSettings = Object.keys(settingsToTake(settings.state, rows)).length > 0;
  return hasSettings ? [...records, { key: CARRIED_SETTINGS.name, outcome: 'added' }] : records;
}

export async function openBackup(file: File): Promise<void> {
  importing.set({ step: { kind: 'reading' } });
  const backup = file.size > MOST_BACKUP_BYTES ? TOO_LARGE : await parseBackup(file).catch(() => UNREAD);
  const step: ImportStep =
    backup.kind === 'refused'
      ? { kind: 'refused', fileName: file.name, advice: backup.advice }
      : { kind: 'preview', backup, arrivals: await arrivalsOf(backup) };
  importing.set({ step });
}

export async function confirmImport(): Promise<void> {
  const { step } = importing.state;
  if (step.kind !== 'preview') return;
  importing.set({ step: { kind: 'importing' } });
  const arrivals = await importRows(keeper, step.backup.rows);
  if (Array.isArray(arrivals)) {
    settings.set(settingsToTake(settings.state, step.backup.rows));
    importing.set({ step: { kind: 'done' } });
  } else importing.set({ step: { ...step, problem: `${arrivals.message} Nothing was imported.` } });
}

export const closeImport = (): void => importing.set({ step: { kind: 'idle' } });
