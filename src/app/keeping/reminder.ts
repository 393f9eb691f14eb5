const DAY_MS = 86_400_000;
/** In a browser's tab Safari may erase everything a week after this visit, so the reminder cannot wait for the next. */
const TAB_REST_MS = DAY_MS;
/** An installed app keeps its data, and only a lost phone is left to fear. */
const INSTALLED_REST_MS = 14 * DAY_MS;

/** Times are milliseconds since 1970. */
export interface BackupHistory {
  readonly backedUpAt: number | null;
  /** The first change since the last backup. */
  readonly changedAt: number | null;
  readonly dismissedAt: number | null;
}

/** The backup comes first, because an installed app starts empty. */
export function reminderFor(history: BackupHistory, isInstalled: boolean, now: number): 'back-up' | 'install' | null {
  const { backedUpAt, changedAt, dismissedAt } = history;
  const rest = isInstalled ? INSTALLED_REST_MS : TAB_REST_MS;
  // A clock that was set back must not silence it.
  const isRecent = (time: number | null): boolean => time !== null && Math.abs(now - time) < rest;
  if (isRecent(dismissedAt)) return null;
  if (changedAt !== null) return isRecent(backedUpAt) ? null : 'back-up';
  return backedUpAt !== null && !isInstalled ? 'install' : null;
}
