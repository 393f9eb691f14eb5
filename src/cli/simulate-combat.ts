import { BUILT_IN_ARMIES, builtInForces, type Forces, parseArmies } from '../combat/battle/armies';
import { simulate, type Tally } from '../combat/battle/commander/simulation';
import { createSetup } from '../combat/battle/create-setup';
import { unfairnessOf } from '../combat/battle/fairness';
import { openBattle } from '../combat/battle/reducer';
import type { Battle } from '../combat/battle/state';
import { MISSIONS, VARIANTS } from '../combat/battle/tables';
import { wilsonInterval } from '../geometry/win-rate';
import { badArgument, Failure } from './failure';
import { readTextFile } from './text-file';

export interface CombatRequest {
  readonly games: number;
  readonly seed: number;
  readonly bots?: string;
  /** One of ours by name, or a file. */
  readonly armies?: string;
  readonly mission?: string;
  readonly variant?: readonly string[];
  readonly micro?: boolean;
  readonly coins?: boolean;
}

/** Four armies of a hundred units, every part named, come to about a third of this. */
const MOST_ARMIES_MEGABYTES = 2;

/** "Wipe-out", "wipeout" and "wipeOut" are one word. */
const folded = (word: string): string => word.toLowerCase().replace(/[\s_-]/g, '');

const named = <Word extends string>(words: readonly Word[], text: string): Word | undefined =>
  words.find((word) => folded(word) === folded(text));

function choice<Word extends string>(flag: string, words: readonly Word[], text: string): Word {
  const word = named(words, text);
  if (word) return word;
  throw badArgument(`${flag} must be one of ${words.join(', ')}, not ${JSON.stringify(text)}.`);
}

const badArmies = (source: string, fault: string): Failure =>
  new Failure('bad-armies', `Cannot use ${source} as armies: ${fault.replace(/\.$/, '')}.`);

function jsonIn(path: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw badArmies(path, `it is not JSON (${(error as Error).message.replace(/\s+/g, ' ')})`);
  }
}

async function forcesFrom(source: string): Promise<Forces> {
  const ours = named(BUILT_IN_ARMIES, source);
  if (ours) return builtInForces(ours);
  const text = await readTextFile(source, MOST_ARMIES_MEGABYTES).catch((error: unknown) => {
    if (/[./\\]/.test(source)) throw error;
    throw badArgument(
      `--armies must be a file or one of ${BUILT_IN_ARMIES.join(', ')}, not ${JSON.stringify(source)}.`,
    );
  });
  const parsed = parseArmies(jsonIn(source, text));
  if (!parsed.ok) throw badArmies(source, parsed.fault);
  return parsed.forces;
}

async function battleFor(request: CombatRequest): Promise<Battle> {
  const kind = choice('--mission', MISSIONS, request.mission ?? 'wipeOut');
  const variants = [...new Set(request.variant?.map((text) => choice('--variant', VARIANTS, text)))];
  const source = request.armies ?? (variants.includes('figures') ? 'figures' : 'mixed');
  const randomizer = request.coins ? 'coins' : 'die';
  const forces = await forcesFrom(source);
  const opened = openBattle(createSetup({ ...forces, mission: { kind }, variants, randomizer, micro: request.micro }));
  if (!opened.ok) throw badArmies(source, opened.refusal.message);
  const [unfairness] = unfairnessOf(opened.battle);
  if (unfairness) throw badArmies(source, unfairness.message);
  return opened.battle;
}

function tableOf({ armies }: Battle, { games, wins, draws, meanRounds }: Tally): string {
  const percent = (share: number): string => (100 * share).toFixed(1);
  const rows = [...armies.map(({ name }, index) => [name, wins[index]] as const), ['Draws', draws] as const];
  const width = Math.max(...rows.map(([name]) => name.length));
  const lines = rows.map(([name, count]) => {
    const [low, high] = wilsonInterval(count, games).map(percent);
    return `${name.padEnd(width)}  ${`${count}`.padStart(`${games}`.length)}  ${percent(count / games)}% (${low} to ${high})`;
  });
  return [
    ...lines,
    `Wins in ${games} battles, with 95% intervals. A battle lasts ${meanRounds.toFixed(1)} rounds on average.`,
  ].join('\n');
}

export async function simulateCombat(request: CombatRequest): Promise<{ json: object; text: string }> {
  const { games, seed, bots } = request;
  if (bots?.split(',').some((bot) => folded(bot) !== 'commander')) {
    throw badArgument('Combat has one bot, the commander: leave out --bots, or add --game base-battle.');
  }
  const battle = await battleFor(request);
  const progress = (played: number): void => {
    if (process.stderr.isTTY) process.stderr.write(played < games ? `\rBattle ${played} of ${games}` : '\r\x1b[K');
  };
  const tally = simulate(battle, games, seed, progress);
  return { json: tally, text: tableOf(battle, tally) };
}
