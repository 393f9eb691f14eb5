import { flash } from '../../kit/flash';
import { isInstalledOnIos } from '../../kit/platform';

/** An installed app is granted the lock, and it does nothing, before this version of iOS. */
const FIRST_IOS_WITH_LOCK = [18, 4];

function isLockIgnored(): boolean {
  const [major, minor] = /(?:iPhone OS|CPU OS|Version\/) ?(\d+)[_.](\d+)/
    .exec(navigator.userAgent)
    ?.slice(1)
    .map(Number) ?? [0, 0];
  const [firstMajor, firstMinor] = FIRST_IOS_WITH_LOCK;
  return isInstalledOnIos() && (major < firstMajor || (major === firstMajor && minor < firstMinor));
}

let hasWarned = false;

/**
 * Phones let go of the lock whenever the page is hidden, and refuse it when the battery is low. Where the phone
 * `isWatching` by itself, untouched, the players are told once that it may fall asleep.
 */
export function keepAwake(isWatching: boolean): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const ask = async (): Promise<void> => {
    if (document.visibilityState !== 'visible') return;
    lock = navigator.wakeLock?.request('screen').catch(() => undefined);
    if (((await lock) && !isLockIgnored()) || !isWatching || hasWarned) return;
    hasWarned = true;
    flash('I cannot keep this phone awake. Set its Auto-Lock to Never while you play.');
  };
  void ask();
  document.addEventListener('visibilitychange', ask);
  return () => {
    document.removeEventListener('visibilitychange', ask);
    void lock?.then((held) => held?.release());
  };
}
