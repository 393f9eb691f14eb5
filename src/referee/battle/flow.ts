// Keeps a battle moving between the players' taps.

import { moveOf } from '../../combat/battle/actions/movement';
import { autoEvents, isCommandersCall } from '../../combat/battle/commander/autoplay';
import { nextOrder } from '../../combat/battle/commander/planner';
import type { BattleEvent } from '../../combat/battle/events';
import { type Game, play } from '../../combat/battle/log';
import { readyUnits } from '../../combat/battle/queries/choices';
import { armyOf, gapOf, isOnField, teamOf, unitOf } from '../../combat/battle/queries/lookup';
import type { Gear } from '../../combat/battle/setup/setup';
import type { Battle } from '../../combat/battle/state';
import type { Dice } from '../../dice/generator';
import { minBy } from '../../geometry/statistics';

/** Adds events to the latest entry, so that one undo still takes back one tap. Refused events change nothing. */
export function amend(game: Game, events: readonly BattleEvent[]): Game {
  const next = play(game, ...events);
  if (!next.ok || events.length === 0) return game;
  const { entries } = next.game.log;
  return {
    battle: next.game.battle,
    log: { ...game.log, entries: [...entries.slice(0, -2), entries.slice(-2).flat()] },
    happenings: [...game.happenings, ...next.game.happenings],
  };
}

/** Parts that nobody could tell apart, together. */
export function partGroups(parts: readonly Gear[]): Gear[][] {
  const looksOf = (part: Gear): string => JSON.stringify({ ...part, id: undefined, owner: undefined, at: undefined });
  return [...new Set(parts.map(looksOf))].map((looks) => parts.filter((part) => looksOf(part) === looks));
}

function answersItself(battle: Battle, playersRoll: boolean): boolean {
  const { waiting, turn } = battle;
  if (waiting.kind === 'lose')
    return isCommandersCall(battle) || partGroups(unitOf(battle, waiting.unit).parts).length === 1;
  if (!isCommandersCall(battle)) return false;
  if (waiting.kind === 'roll' || waiting.kind === 'quake') return !playersRoll;
  return waiting.kind === 'action' && nextOrder(battle) === null && (!playersRoll || Boolean(turn?.active));
}

/** Plays on to the next thing that needs a player: the commander's rolls and choices with one answer need nobody. */
export function playOn(start: Game, dice: Dice, playersRoll: boolean): Game {
  let game = start;
  while (answersItself(game.battle, playersRoll)) {
    const next = amend(game, autoEvents(game.battle, dice));
    if (next === game) break;
    game = next;
  }
  return game;
}

/** The unit that a tap on the floor or on a target now acts for: the chosen one, or else the only one it can be. */
export function actorOf(battle: Battle, chosen: string | null): string | null {
  if (isCommandersCall(battle)) return null;
  if (battle.waiting.kind === 'boost') return battle.waiting.unit;
  const ready = readyUnits(battle);
  if (ready.some(({ id }) => id === chosen)) return chosen;
  return ready.length === 1 || (ready.length > 0 && battle.turn?.active) ? ready[0].id : null;
}

/** The unit that a tap on a foe wakes while none is chosen: the nearest that may act. */
export function nearestAttacker(battle: Battle, target: string): string | null {
  const foe = battle.units.find(({ id }) => id === target);
  if (!foe || battle.waiting.kind !== 'action' || isCommandersCall(battle)) return null;
  const able = readyUnits(battle).filter(
    (unit) => unit.role === 'fighter' && teamOf(battle, unit) !== teamOf(battle, foe),
  );
  return minBy(able, (unit) => gapOf(battle, unit, foe))?.id ?? null;
}

/** The player's unit that has only just moved, and so may face any way for nothing (R13). A jet may not (R15). */
export function lastMover({ log, battle }: Game): string | null {
  const move = log.entries.flat().findLast(({ type }) => type !== 'place' && type !== 'order');
  if (move?.type !== 'move') return null;
  const unit = unitOf(battle, move.unit);
  const isFree =
    isOnField(unit) && armyOf(battle, unit.army).player === 'human' && moveOf(battle, unit).sidestepCm === null;
  return isFree ? unit.id : null;
}
