import * as z from 'zod/mini';
import { Store } from '../store';
import type { BackupHistory } from './reminder';

const KEY = 'toy-rangefinder/backups';

const time = z.catch(z.nullable(z.number()), null);
const HISTORY = z.object({ backedUpAt: time, changedAt: time, dismissedAt: time });

function load(): BackupHistory {
  try {
    return HISTORY.parse(JSON.parse(localStorage.getItem(KEY) ?? '{}'));
  } catch {
    return HISTORY.parse({});
  }
}

/** This device's own, and so in no backup. */
export const backupHistory = new Store(load());

export function noteInHistory(change: Partial<BackupHistory>): void {
  backupHistory.set(change);
  try {
    localStorage.setItem(KEY, JSON.stringify(backupHistory.state));
  } catch {
    // With storage blocked or full, the worst that follows is a reminder too many.
  }
}

window.addEventListener('storage', ({ key }) => key === KEY && backupHistory.set(load()));
