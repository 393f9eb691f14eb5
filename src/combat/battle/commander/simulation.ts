import { Dice } from '../../../dice/generator';
import type { BattleEvent } from '../events';
import { reduceAll } from '../log';
import type { Battle, Outcome } from '../state';
import { autoEvents } from './autoplay';

/** Plays an opened battle to its end, the commander against itself. `onEntry` sees every step. */
export function playOut(
  opened: Battle,
  starter: string,
  dice: Dice,
  onEntry?: (events: readonly BattleEvent[], battle: Battle) => void,
): { battle: Battle; outcome: Outcome } {
  let battle = opened;
  let events: readonly BattleEvent[] = [{ type: 'start', army: starter }];
  for (;;) {
    const next = reduceAll(battle, events);
    if (!next.ok) throw new Error(`The commander's ${JSON.stringify(events)} was refused: ${next.refusal.message}`);
    battle = next.battle;
    onEntry?.(events, battle);
    if (battle.waiting.kind === 'over') return { battle, outcome: battle.waiting.outcome };
    events = autoEvents(battle, dice);
  }
}

export interface Tally {
  readonly games: number;
  /** For each army in turn. Allies share their wins. */
  readonly wins: readonly number[];
  readonly draws: number;
  readonly meanRounds: number;
}

/** The armies take turns to start. The battle must be fair. */
export function simulate(opened: Battle, games: number, seed: number, onGame?: (played: number) => void): Tally {
  const { armies } = opened;
  const dice = new Dice(seed);
  const wins = armies.map(() => 0);
  let draws = 0;
  let rounds = 0;
  for (let game = 0; game < games; game++) {
    const { battle, outcome } = playOut(opened, armies[game % armies.length].id, dice);
    for (const [index, { id }] of armies.entries()) if (outcome.winners.includes(id)) wins[index] += 1;
    if (outcome.winners.length === 0) draws += 1;
    rounds += battle.round;
    onGame?.(game + 1);
  }
  return { games, wins, draws, meanRounds: rounds / games };
}
