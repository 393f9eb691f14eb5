import { useEffect, useSyncExternalStore } from 'react';
import { floor } from '../../floor/floor';
import { settings } from '../../settings';
import { useStore } from '../../store';
import { session } from '../session';
import { BattleFollower } from './follower';
import { NOT_WATCHING, watch } from './watch';

/** Phones let go of the lock whenever the page is hidden, and refuse it when the battery is low. */
function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | null> | undefined;
  const ask = (): void => {
    if (document.visibilityState === 'visible') lock = navigator.wakeLock?.request('screen').catch(() => null);
  };
  ask();
  document.addEventListener('visibilitychange', ask);
  return () => {
    document.removeEventListener('visibilitychange', ask);
    void lock?.then((held) => held?.release());
  };
}

function followToys(): () => void {
  const entriesNow = (): number | undefined => session.state.game?.log.entries.length;
  let entries = entriesNow();
  // What was said of one action is stale at the next.
  const stopListening = session.subscribe(() => {
    if (entriesNow() === entries) return;
    entries = entriesNow();
    watch.set({ remark: null, handled: null, sought: null });
  });
  floor.follower = new BattleFollower();
  return () => {
    stopListening();
    floor.follower = null;
    watch.set(NOT_WATCHING);
  };
}

/** While a battle is on the screen, the screen stays awake, and the live camera follows the toys. */
export function useFollowing(): void {
  const { battleCamera, tapsOnly } = useStore(settings);
  const isLive = useSyncExternalStore(floor.subscribe, () => floor.state.still === null);
  const follows = battleCamera && isLive && !tapsOnly;
  useEffect(keepAwake, []);
  useEffect(() => (follows ? followToys() : undefined), [follows]);
}
