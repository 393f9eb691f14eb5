import { simulate, type Tally } from '../combat/battle/commander/simulation';
import { openBattle } from '../combat/battle/reducer';
import {
  BUILT_IN_ARMIES,
  builtInForces,
  type Forces,
  MOST_ARMIES_MEGABYTES,
  parseArmies,
} from '../combat/battle/setup/armies';
import { createSetup } from '../combat/battle/setup/create-setup';
import { unfairnessOf } from '../combat/battle/setup/fairness';
import type { Battle } from '../combat/battle/state';
import { MISSIONS, VARIANTS } from '../combat/battle/tables';
import { oneLine } from '../text/words';
import { choiceOf, named } from './choice';
import { badArgument, Failure } from './failure';
import { readFileOrName } from './files';
import { winRateText } from './print';
import { Progress } from './progress';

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

const badArmies = (source: string, fault: string): Failure =>
  new Failure('bad-armies', `Cannot use ${source} as armies: ${fault.replace(/\.$/, '')}.`);

async function forcesFrom(source: string): Promise<Forces> {
  const ours = named(BUILT_IN_ARMIES, source);
  if (ours) return builtInForces(ours);
  const parsed = parseArmies(await readFileOrName('--armies', source, BUILT_IN_ARMIES, MOST_ARMIES_MEGABYTES));
  if (!parsed.ok) throw badArmies(source, parsed.fault);
  return parsed.value;
}

async function battleFor(request: CombatRequest): Promise<Battle> {
  const kind = choiceOf('--mission', MISSIONS, request.mission ?? 'wipeOut');
  const variants = [...new Set(request.variant?.map((text) => choiceOf('--variant', VARIANTS, text)))];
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
  const rows = [...armies.map(({ name }, index) => [oneLine(name), wins[index]] as const), ['Draws', draws] as const];
  const width = Math.max(...rows.map(([name]) => name.length));
  const lines = rows.map(
    ([name, count]) => `${name.padEnd(width)}  ${`${count}`.padStart(`${games}`.length)}  ${winRateText(count, games)}`,
  );
  return [
    ...lines,
    `Wins in ${games} battles, with 95% intervals. A battle lasts ${meanRounds.toFixed(1)} rounds on average.`,
  ].join('\n');
}

export async function simulateCombat(request: CombatRequest): Promise<{ json: object; text: string }> {
  const { games, seed, bots } = request;
  if (bots?.split(',').some((bot) => !named(['commander'], bot))) {
    throw badArgument('Combat has one bot, the commander: leave out --bots, or add --game base-battle.');
  }
  const battle = await battleFor(request);
  const progress = new Progress(process.stderr);
  const tally = simulate(battle, games, seed, (played) => progress.show(played, games, 'battles'));
  progress.clear();
  return { json: tally, text: tableOf(battle, tally) };
}
