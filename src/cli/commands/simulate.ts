import type { Command } from 'commander';
import { MISSIONS, VARIANTS } from '../../combat/battle/tables';
import { quoted } from '../../text/words';
import { choiceOf } from '../choice';
import { badArgument } from '../failure';
import type { CombatRequest } from '../simulate-combat';

const GAMES = ['combat', 'base-battle'] as const;
type GameName = (typeof GAMES)[number];

const MOST_GAMES = 1_000_000;
/** The search's tree takes 27 bytes a playout. */
const MOST_PLAYOUTS = 1_000_000;
/** The generator's state is 32 bits. */
const LARGEST_SEED = 2 ** 32 - 1;

interface Flags extends CombatRequest {
  readonly game: GameName;
  readonly json?: boolean;
  readonly bots?: string;
  readonly terrain?: string;
  readonly playouts?: number;
  readonly beginner?: boolean;
}

/** Given with the other game, these would silently do nothing. */
const OWN_FLAGS: Readonly<Record<GameName, readonly (keyof Flags)[]>> = {
  combat: ['armies', 'mission', 'variant', 'micro', 'coins'],
  'base-battle': ['terrain', 'playouts', 'beginner'],
};

const wholeNumber =
  (flag: string, least: number, most: number) =>
  (text: string): number => {
    const value = /^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw badArgument(`${flag} must be a whole number from ${least} to ${most}, not ${quoted(text)}.`);
  };

async function simulate(flags: Flags): Promise<void> {
  for (const game of GAMES.filter((other) => other !== flags.game)) {
    const stray = OWN_FLAGS[game].find((flag) => flags[flag] !== undefined);
    if (stray) throw badArgument(`--${stray} belongs to another game: add --game ${game}, or leave it out.`);
  }
  const { json, text } =
    flags.game === 'combat'
      ? await (await import('../simulate-combat')).simulateCombat(flags)
      : await (await import('../simulate-base-battle')).simulateBaseBattle(flags);
  process.stdout.write(`${flags.json ? JSON.stringify(json) : text}\n`);
}

export function addSimulate(program: Command): void {
  program
    .command('simulate')
    .description('play computer against computer, alternating who starts')
    .option('--game <name>', GAMES.join(' or '), (text) => choiceOf('--game', GAMES, text), 'combat')
    .option('--games <n>', 'how many games', wholeNumber('--games', 1, MOST_GAMES), 100)
    .option('--seed <n>', 'the same seed gives the same games', wholeNumber('--seed', 0, LARGEST_SEED), 1)
    .option('--bots <a,b>', 'Base battle: random, greedy or search; combat has only the commander')
    .option('--json', 'print JSON')
    .optionsGroup('Combat:')
    .option('--armies <name|file>', 'mixed (the default), figures, duel, army, a JSON file, or - for standard input')
    .option('--mission <name>', `${MISSIONS.join(', ')} (default: wipeOut)`)
    .option('--variant <names>', `any of ${VARIANTS.join(', ')}`, (text, earlier: readonly string[] = []) => [
      ...earlier,
      ...text.split(','),
    ])
    .option('--micro', 'halve every distance')
    .option('--coins', 'toss coins in place of the die')
    .optionsGroup('Base battle:')
    .option('--terrain <name|file>', 'one terrain, or - for standard input (default: each built-in one in turn)')
    .option('--playouts <n>', 'how hard the search bot thinks', wholeNumber('--playouts', 1, MOST_PLAYOUTS))
    .option('--beginner', 'play without special bases')
    .action(simulate);
}
