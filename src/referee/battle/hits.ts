// Real dice need only "Hit" or "Miss": the rest of an attack is folded into that word.
import type { BattleEvent } from '../../combat/battle/events';
import { type Game, reduceAll } from '../../combat/battle/log';
import { unitOf } from '../../combat/battle/queries/lookup';
import type { Battle, Happening } from '../../combat/battle/state';
import { distance2 } from '../../geometry/vector';
import type { PlanOutcome } from './plan';

const rolled = (success: boolean): BattleEvent => ({ type: 'roll', roll: { success } });

/** What follows from a hit without asking: the target did not dodge, and its owner gives up spare parts first. */
function foregone(battle: Battle, target: string): BattleEvent | null {
  const { waiting } = battle;
  if (waiting.kind === 'roll') return waiting.purpose === 'dodge' && waiting.unit === target ? rolled(false) : null;
  if (waiting.kind !== 'lose') return null;
  const { army, parts } = unitOf(battle, waiting.unit);
  const spares = parts.filter(({ kind, name }) => kind === 'plain' && !name).slice(-waiting.count);
  return army === waiting.army && spares.length === waiting.count
    ? { type: 'lose', parts: spares.map(({ id }) => id) }
    : null;
}

export const missEvents = ({ events }: PlanOutcome): BattleEvent[] => [...events, rolled(false)];

/** The whole of an action that worked. */
export function hitEvents(battle: Battle, { events, step }: PlanOutcome): BattleEvent[] {
  const target = events.find((event) => event.type === 'attack')?.target;
  const all = [...events, ...(step ? [rolled(true)] : [])];
  for (;;) {
    const played = reduceAll(battle, all);
    const next = target && played.ok && foregone(played.battle, target);
    if (!next) return all;
    all.push(next);
  }
}

/** The slides and flying parts that the players must now carry out. */
export const choresOf = ({ battle, happenings }: Game): Happening[] =>
  battle.waiting.kind === 'action'
    ? happenings.filter(
        ({ kind, from, to }) => (kind === 'slid' || kind === 'partLost') && from && to && distance2(from, to) > 0,
      )
    : [];
