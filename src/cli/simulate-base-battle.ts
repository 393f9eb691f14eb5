import { type MatchTally, playMatch, USUAL_PLAYOUTS } from '../base-battle/bots/match';
import { BOTS, type BotName } from '../base-battle/bots/names';
import { boardOf } from '../base-battle/terrain/board';
import { slugOf, TERRAINS } from '../base-battle/terrain/built-in';
import type { DuelTerrain } from '../base-battle/terrain/terrain';
import { MOST_TERRAIN_MEGABYTES, parseTerrain } from '../base-battle/terrain/terrain-file';
import { wilsonInterval } from '../geometry/win-rate';
import { oneLine, quoted, wordAmong } from '../text/words';
import { badArgument, Failure } from './failure';
import { readFileOrName } from './files';
import { aligned, winRateText } from './print';

interface BaseBattleRequest {
  readonly games: number;
  readonly seed: number;
  /** As typed: "search,greedy". */
  readonly bots?: string;
  /** One of ours by name, or a file. All of ours in turn if absent. */
  readonly terrain?: string;
  readonly playouts?: number;
  readonly beginner?: boolean;
}

const USUAL_BOTS = 'greedy,greedy';

function botsIn(text: string): [BotName, BotName] {
  const names = text.split(',').map((name) => wordAmong(BOTS, name));
  const [first, second] = names;
  if (names.length === 2 && first && second) return [first, second];
  throw badArgument(`--bots must be two of ${BOTS.join(', ')} with a comma between, not ${quoted(text)}.`);
}

async function terrainNamed(name: string): Promise<DuelTerrain> {
  const ours = TERRAINS.find((terrain) => slugOf(terrain.name) === slugOf(name));
  if (ours) return ours;
  const names = TERRAINS.map((terrain) => slugOf(terrain.name));
  const parsed = parseTerrain(await readFileOrName('--terrain', name, names, MOST_TERRAIN_MEGABYTES));
  if (!parsed.ok) throw new Failure('bad-terrain', `Cannot use ${name} as a terrain: ${parsed.fault}.`);
  return parsed.value;
}

function tableOf(bots: readonly BotName[], tallies: readonly (readonly [string, MatchTally])[]): string {
  const rows = [
    ['Terrain', 'Games', `A: ${bots[0]}`, `B: ${bots[1]}`, 'First player', 'Turns'],
    ...tallies.map(([name, { games, wins, firstPlayerWins, turns }]) => [
      oneLine(name),
      `${games}`,
      ...[...wins, firstPlayerWins].map((count) => winRateText(count, games)),
      (turns / games).toFixed(0),
    ]),
  ];
  return [...aligned(rows), 'Win rates, with 95% intervals. No game is drawn.'].join('\n');
}

const figuresOf = ({ games, wins, firstPlayerWins, endings }: MatchTally): object => ({
  games,
  wins,
  draws: 0,
  intervals: wins.map((count) => wilsonInterval(count, games)),
  firstPlayer: { wins: firstPlayerWins, interval: wilsonInterval(firstPlayerWins, games) },
  endings,
});

export async function simulateBaseBattle(request: BaseBattleRequest): Promise<{ json: object; text: string }> {
  const { games, seed, playouts = USUAL_PLAYOUTS } = request;
  const bots = botsIn(request.bots ?? USUAL_BOTS);
  const terrains = request.terrain === undefined ? TERRAINS : [await terrainNamed(request.terrain)];
  const boards = terrains.map((terrain) => boardOf(terrain, request.beginner));
  const { total, byBoard } = playMatch({ boards, bots, games, seed, playouts });
  const played = byBoard.map((tally, index) => [terrains[index].name, tally] as const).filter(([, { games }]) => games);
  return {
    json: { ...figuresOf(total), bots, terrains: played.map(([name, tally]) => ({ name, ...figuresOf(tally) })) },
    text: tableOf(bots, played.length > 1 ? [...played, ['All', total]] : played),
  };
}
