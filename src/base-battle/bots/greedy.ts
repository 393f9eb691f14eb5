import type { Dice } from '../../dice/generator';
import { has, sizeOf } from '../node-set';
import { applyMove } from '../rules/apply';
import { connectedFor, legalCodes } from '../rules/legal';
import { type MoveCode, SKIP, USE } from '../rules/move';
import { DuelTable } from '../rules/table';
import { opponentOf, type Player } from '../troops';
import { isGift } from './playout';

/** What things are worth, in troops on the rack. */
const WORTH = {
  game: 1000,
  medal: 6,
  base: 1.5,
  connectedBase: 0.5,
  /** A medal still to win, times the square of the share of its bases held. */
  nearMedal: 3,
  /** An effect that still needs a choice, which one move's look cannot make. */
  effect: 1.5,
  /** The opponent moves next, so a route to one's own headquarters is nearly a loss. */
  exposed: 100,
  threat: 3,
} as const;

const threatens = (table: DuelTable, player: Player): boolean =>
  (connectedFor(table, player) & table.board.headquarters[opponentOf(player)]) !== 0;

function standingOf(table: DuelTable, player: Player): number {
  const held = table.held[player];
  let worth = WORTH.medal * table.medals[player] + WORTH.base * sizeOf(held) + table.rackSizes[player];
  worth += WORTH.connectedBase * sizeOf(held & connectedFor(table, player));
  for (const [region, { bases, medals }] of table.board.regions.entries()) {
    if (has(table.won[0] | table.won[1], region)) continue;
    worth += WORTH.nearMedal * medals * (sizeOf(bases & held) / sizeOf(bases)) ** 2;
  }
  return worth;
}

function worthOf(table: DuelTable, move: MoveCode): number {
  const player = table.active;
  const enemy = opponentOf(player);
  let worth = 0;
  applyMove(table, move);
  while (table.step !== 'turn' && table.step !== 'over') {
    if (!isGift(table.step)) worth += WORTH.effect;
    applyMove(table, isGift(table.step) ? USE : SKIP);
  }
  if (table.step === 'over') return table.winner === player ? WORTH.game - worth : -WORTH.game;
  if (threatens(table, enemy) && table.rackSizes[enemy] > 0) worth -= WORTH.exposed;
  if (threatens(table, player)) worth += WORTH.threat;
  return worth + standingOf(table, player) - standingOf(table, enemy);
}

/** The move that leaves the best-looking table, with no thought for the reply. */
export function greedyMove(table: DuelTable, dice: Dice): MoveCode {
  const trial = new DuelTable(table.board);
  const moves = legalCodes(table);
  const worths = moves.map((move) => worthOf(trial.copyFrom(table), move));
  const best = Math.max(...worths);
  return dice.pick(moves.filter((_, index) => worths[index] === best));
}
