import type { Mode } from '../tables';
import type { ArmySetup } from './setup';

const COLOURS = ['Red', 'Blue', 'Green', 'Gold'] as const;

/**
 * The armies of a mode (R37), with the ids `red`, `blue`, `green` and `gold`. In Solo the first is the player's and the
 * commander's are allies; in Together the last is the commander's and the players are allies.
 */
export function armiesFor(mode: Mode, count = mode === 'together' ? 3 : 2): ArmySetup[] {
  return COLOURS.slice(0, count).map((name, index) => {
    const id = name.toLowerCase();
    const isHuman = { solo: index === 0, together: index < count - 1, sparring: true, spectate: false }[mode];
    const player = isHuman ? 'human' : 'commander';
    return { id, name, player, team: mode === 'solo' || mode === 'together' ? player : id };
  });
}

export function modeOf(armies: readonly ArmySetup[]): Mode {
  const humans = armies.filter(({ player }) => player === 'human');
  if (humans.length === 0) return 'spectate';
  if (humans.length === 1) return 'solo';
  return new Set(humans.map(({ team }) => team)).size === 1 ? 'together' : 'sparring';
}
