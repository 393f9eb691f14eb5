import { isBattleOnInAnyTab } from './battle-lock';
import type { Message } from './messages';
import { offline } from './status';

/** No event tells that another tab's lock has gone. Looking is cheap, and is done only while an update waits. */
const LOOK_EVERY_MS = 1000;

let looking: number | undefined;

async function lookForBattle(): Promise<void> {
  const update = (await isBattleOnInAnyTab()) ? 'held' : 'ready';
  if (update !== offline.state.update) offline.set({ update });
}

/** A new version is on the device. It is offered whenever no battle is on, and never reloads a tab unasked. */
export function offerUpdate(): void {
  window.clearInterval(looking);
  looking = window.setInterval(lookForBattle, LOOK_EVERY_MS);
  void lookForBattle();
}

/** Reloads this tab in the new version, unless a battle has begun. Other tabs go on in the old one. */
export async function takeUpdate(): Promise<void> {
  await lookForBattle();
  if (offline.state.update === 'held') return;
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (waiting) {
    await new Promise((changed) => {
      waiting.addEventListener('statechange', changed);
      waiting.postMessage({ kind: 'take-over' } satisfies Message);
    });
  }
  window.location.reload();
}
