import { type Backup, parseBackup } from '../../archive/backup/parse-backup';
import { MOST_BACKUP_BYTES, TOO_LARGE, unreadable } from '../../archive/backup/refusal';
import { importRows, previewImport } from '../../storage/backups';
import type { Arrival } from '../../storage/merging';
import { Store } from '../store';
import { keeper } from './keeper';

export type ImportStep =
  | { readonly kind: 'idle' | 'reading' | 'importing' | 'done' }
  | { readonly kind: 'refused'; readonly fileName: string; readonly advice: string }
  | {
      readonly kind: 'preview';
      readonly backup: Backup;
      readonly arrivals: readonly Arrival[];
      readonly problem?: string;
    };

export const importing = new Store<{ readonly step: ImportStep }>({ step: { kind: 'idle' } });

const UNREAD = unreadable('could not be read: save it on this device, and choose it again.');

export async function openBackup(file: File): Promise<void> {
  importing.set({ step: { kind: 'reading' } });
  const backup =
    file.size > MOST_BACKUP_BYTES
      ? TOO_LARGE
      : await file
          .arrayBuffer()
          .then((bytes) => parseBackup(new Uint8Array(bytes)))
          .catch(() => UNREAD);
  if (backup.kind === 'refused')
    importing.set({ step: { kind: 'refused', fileName: file.name, advice: backup.advice } });
  else importing.set({ step: { kind: 'preview', backup, arrivals: await previewImport(keeper, backup.rows) } });
}

export async function confirmImport(): Promise<void> {
  const { step } = importing.state;
  if (step.kind !== 'preview') return;
  importing.set({ step: { kind: 'importing' } });
  const arrivals = await importRows(keeper, step.backup.rows);
  if (Array.isArray(arrivals)) importing.set({ step: { kind: 'done' } });
  else importing.set({ step: { ...step, problem: `${arrivals.message} Nothing was imported.` } });
}

export const closeImport = (): void => importing.set({ step: { kind: 'idle' } });
