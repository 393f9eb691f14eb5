import type { ReactElement } from 'react';
import { SAVED_DUEL, type SavedDuel } from '../../archive/base-battle';
import { type Contents, formatAt, singleAt, type Unread } from '../../archive/catalogue';
import { PAUSED_BATTLE } from '../../archive/paused-battle';
import { homeOf } from '../../archive/shelf';
import type { BattleLog } from '../../combat/battle/log';
import { capital } from '../../combat/battle/queries/words';
import { isolated, namesOf } from '../../combat/campaign/words';
import { bringBack } from '../../storage/backups';
import { counted } from '../../text/words';
import { Button } from '../kit/button';
import { Notice } from '../kit/notice';
import { goTo } from '../shell/address';
import { keeper } from './keeper';

const SCREENS: Readonly<Record<string, string>> = {
  'paused-battle': 'battle',
  muster: 'battle',
  'base-battle': 'base-battle',
  'base-battle-terrains': 'base-battle',
};

function describe(key: string, value: unknown): string {
  const format = formatAt(key);
  if (format === PAUSED_BATTLE) {
    const { setup, entries } = value as BattleLog;
    return `Another paused battle: ${namesOf(setup.armies)}, ${counted(entries.length, 'tap')} in.`;
  }
  if (format === SAVED_DUEL) {
    const { terrain, moves } = (value as SavedDuel).duel;
    return `Another Base battle game: ${isolated(terrain.name)}, ${counted(moves.length, 'move')} in.`;
  }
  return `Another copy of a ${format?.noun}.`;
}

async function carryOn(key: string): Promise<void> {
  if ((await bringBack(keeper, key)).kind === 'ok') goTo(SCREENS[homeOf(key)]);
}

/** One line for each kind of record and cause. */
function linesOf(unreadable: readonly Unread[]): string[] {
  const counts = new Map<string, number>();
  for (const { noun, why } of unreadable) {
    const line = `${capital(noun)}: ${why === 'newer' ? 'from a newer version of the app' : 'damaged'}`;
    counts.set(line, 1 + (counts.get(line) ?? 0));
  }
  return [...counts].map(([line, count]) => (count > 1 ? `${line} (${count})` : line));
}

/** Games that wait their turn, and records that cannot be opened. */
export function LostAndFound({
  contents: { aside, unreadable },
}: {
  readonly contents: Contents;
}): ReactElement | null {
  if (aside.size + unreadable.length === 0) return null;
  return (
    <section className="card stack" aria-label="Lost and found">
      <h2>Lost and found</h2>
      {[...aside].map(([key, value]) => (
        <Notice
          key={key}
          icon="pause"
          action={
            singleAt(homeOf(key)) && (
              <Button icon="swap" onClick={() => carryOn(key)}>
                Swap it in
              </Button>
            )
          }
        >
          {describe(key, value)}
        </Notice>
      ))}
      {unreadable.length > 0 && (
        <>
          <ul className="unread">
            {linesOf(unreadable).map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
          <p className="quiet">
            These are kept untouched, and go into every backup. An update opens newer ones, and importing an earlier
            backup brings back damaged ones.
          </p>
        </>
      )}
    </section>
  );
}
