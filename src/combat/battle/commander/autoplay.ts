import type { Dice } from '../../../dice/generator';
import type { BattleEvent } from '../events';
import { armyOf, unitOf } from '../queries/lookup';
import type { Gear } from '../setup/setup';
import type { Battle, Unit } from '../state';
import { ORDERS } from '../tables';
import { freshUnits } from '../turns/activation';
import { rollFor } from '../turns/rolls';
import { nearestToEnemies } from './front-line';
import { nextOrder } from './planner';

/** Whether the army that must answer now is the commander's. */
export const isCommandersCall = (battle: Battle): boolean =>
  'army' in battle.waiting && armyOf(battle, battle.waiting.army).player === 'commander';

/** The fresh unit with the smallest gap to an enemy; dice break ties (U27). */
function nearestTheAction(battle: Battle, dice: Dice): Unit {
  const nearest = nearestToEnemies(battle, freshUnits(battle));
  return nearest.length > 1 ? dice.pick(nearest) : nearest[0];
}

/** An escorted unit has one job, and needs no roll. Players with real dice pass their own `face`. */
export function rollOrder(battle: Battle, dice: Dice, face?: number): BattleEvent {
  const unit = nearestTheAction(battle, dice);
  const rolled = unit.role === 'escort' ? ORDERS.indexOf('objective') + 1 : (face ?? dice.integer(1, ORDERS.length));
  const order = { type: 'order', unit: unit.id, face: rolled } as const;
  return ORDERS[rolled - 1] === 'chaos' ? { ...order, headingFace: dice.integer(1, 6) } : order;
}

/** Plain plates are worth least and weapons most (U27). */
const worthOf = ({ kind, tier = 1 }: Gear): number =>
  kind === 'weapon' || kind === 'pet' ? 1 + tier : Number(kind !== 'plain');

/** It gives up its own least useful parts, and takes an enemy's best. */
export function partsToLose(battle: Battle, army: string, unit: Unit, count: number): string[] {
  const parts = unit.parts.toSorted((a, b) => worthOf(a) - worthOf(b));
  const isFriendly = armyOf(battle, army).team === armyOf(battle, unit.army).team;
  return (isFriendly ? parts : parts.toReversed()).slice(0, count).map(({ id }) => id);
}

/**
 * The app's own answer to whatever the battle waits for, whoever's call it is: a roll, a choice of part, the roll for
 * an order, or an order carried out. Empty once the battle is over.
 */
export function autoEvents(battle: Battle, dice: Dice): readonly BattleEvent[] {
  const { waiting } = battle;
  switch (waiting.kind) {
    case 'start':
      return [{ type: 'initiative', faces: waiting.armies.map(() => dice.integer(1, 6)) }];
    case 'roll':
      return [{ type: 'roll', roll: rollFor(waiting.chance, battle.options.randomizer, dice) }];
    case 'lose':
      return [{ type: 'lose', parts: partsToLose(battle, waiting.army, unitOf(battle, waiting.unit), waiting.count) }];
    case 'lava':
      return [{ type: 'lava', units: waiting.units }];
    case 'quake':
      return [{ type: 'quake', face: dice.integer(1, 6) }];
    case 'boost':
      return nextOrder(battle)?.done ?? [{ type: 'rest' }];
    case 'action':
      return nextOrder(battle)?.done ?? [battle.turn?.active ? { type: 'rest' } : rollOrder(battle, dice)];
    case 'over':
      return [];
  }
}
