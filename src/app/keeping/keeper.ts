import { Keeper } from '../../storage/keeper';
import { backupHistory } from './history';
import { keeping } from './status';

/** Soon enough that freed space is used before the tab is closed, and seldom enough to cost no battery. */
const RETRY_MS = 5000;

/** This tab's way into storage. */
export const keeper = new Keeper();

const otherTabs = new BroadcastChannel('toy-rangefinder');
otherTabs.onmessage = (): void => keeper.announce('elsewhere');

let retryTimer: ReturnType<typeof setInterval> | undefined;
let hasAskedToPersist = false;

const retry = (): void => void keeper.retry();
const warnOfLoss = (event: BeforeUnloadEvent): void => event.preventDefault();

function noteChange(): void {
  if (backupHistory.state.changedAt === null) backupHistory.set({ changedAt: Date.now() });
}

function showStatus(): void {
  const { trouble, hasUnsaved } = keeper.status;
  keeping.set({ ...keeper.status, retry });
  clearInterval(retryTimer);
  if (trouble) retryTimer = setInterval(retry, RETRY_MS);
  if (hasUnsaved) window.addEventListener('beforeunload', warnOfLoss);
  else window.removeEventListener('beforeunload', warnOfLoss);
}

/** Whether the browser has promised not to erase what is saved. Firefox asks the user. */
export const askToPersist = async (): Promise<boolean> =>
  (await navigator.storage?.persist?.().catch(() => false)) ?? false;

keeper.subscribe((news) => {
  if (news === 'status') showStatus();
  if (news !== 'elsewhere' && keeper.status.hasUnsaved) noteChange();
  if (news !== 'written') return;
  otherTabs.postMessage('written');
  noteChange();
  if (!hasAskedToPersist) void askToPersist();
  hasAskedToPersist = true;
});

// A sleeping tab hears no messages, and a tab that is being hidden may never wake.
document.addEventListener('visibilitychange', () => {
  if (keeper.status.trouble) retry();
  else if (!document.hidden) keeper.announce('elsewhere');
});

void import('../../storage/settling').then(({ settle }) => settle(keeper)).catch(() => undefined);
