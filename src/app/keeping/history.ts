import * as z from 'zod/mini';
import { localStore } from '../local-store';
import type { BackupHistory } from './reminder';

const time = z.catch(z.nullable(z.number()), null);

/** This device's own, and so in no backup. */
export const backupHistory = localStore<BackupHistory>(
  'backups',
  z.object({ backedUpAt: time, changedAt: time, dismissedAt: time }),
);
