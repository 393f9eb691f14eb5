import { type BattleLog, reduceAll } from '../../combat/battle/log';
import { missionText } from '../../combat/battle/queries/prompt';
import { openBattle } from '../../combat/battle/reducer';
import type { Battle, Happening } from '../../combat/battle/state';
import { newsOf } from './news';

/** One picture of a replay. */
export interface ReplayFrame {
  /** How many of the log's entries have been played. */
  readonly step: number;
  readonly battle: Battle;
  readonly happenings: readonly Happening[];
  readonly line: string;
}

/** These tell players what to do with their hands, or are told better by what follows. */
const UNTOLD: readonly Happening['kind'][] = ['slid', 'order'];
/** These exclaim their news, and then give the players an order. */
const ORDERING: readonly Happening['kind'][] = ['weather', 'arrived'];

function lineOf(happenings: readonly Happening[]): string {
  const told = [...newsOf(happenings), ...happenings.filter(({ kind }) => kind === 'over')];
  return told
    .flatMap(({ kind, text }) =>
      UNTOLD.includes(kind) ? [] : [ORDERING.includes(kind) ? text.replace(/! [^!]*$/, '!') : text],
    )
    .join(' ');
}

/** The field as the battle began, then after each entry that has news. A log that stops replaying gives what it can. */
export function framesOf({ setup, entries }: BattleLog): ReplayFrame[] {
  const opened = openBattle(setup);
  if (!opened.ok) return [];
  let { battle } = opened;
  const frames: ReplayFrame[] = [{ step: 0, battle, happenings: [], line: missionText(battle) }];
  for (const [index, entry] of entries.entries()) {
    const next = reduceAll(battle, entry);
    if (!next.ok) break;
    ({ battle } = next);
    const line = lineOf(next.happenings);
    if (line) frames.push({ step: index + 1, battle, happenings: next.happenings, line });
  }
  return frames;
}
