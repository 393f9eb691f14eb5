import { type Dice, seedFrom } from '../../dice/generator';
import { has, only } from '../node-set';
import type { DuelBoard } from '../terrain/board';
import { ARMY_SIZE, COPIES, opponentOf, PLAYERS, type Player, TROOPS, type Troop, type TroopPiece } from '../troops';
import type { DuelGame } from './game';
import { type DuelEnding, type DuelStep, DuelTable, pieceCode } from './table';

/** What both players know of one side. */
interface SideView {
  readonly rackSize: number;
  readonly reserveSize: number;
  readonly discards: readonly Troop[];
  readonly medals: number;
}

/** All that one player may know (T6, T8, T13), as plain data. */
export interface PlayerView {
  readonly board: DuelBoard;
  readonly viewer: Player;
  readonly rack: readonly Troop[];
  readonly sides: readonly SideView[];
  /** By node, bottom first. */
  readonly stacks: readonly (readonly TroopPiece[])[];
  /** By region: who took its medals. */
  readonly takenBy: readonly (Player | null)[];
  readonly active: Player;
  readonly step: DuelStep;
  readonly origin: number;
  readonly pending: readonly number[];
  readonly result: { readonly winner: Player; readonly ending: DuelEnding } | null;
}

const troopsIn = (counts: Uint8Array, player: Player): Troop[] =>
  TROOPS.flatMap((troop) => Array<Troop>(counts[pieceCode(player, troop)]).fill(troop));

export function viewOf({ table }: DuelGame, viewer: Player): PlayerView {
  const { board, active, step, origin, winner, ending } = table;
  return {
    board,
    viewer,
    rack: troopsIn(table.racks, viewer),
    sides: PLAYERS.map((player) => ({
      rackSize: table.rackSizes[player],
      reserveSize: table.reserveSizes[player],
      discards: troopsIn(table.discards, player),
      medals: table.medals[player],
    })),
    stacks: board.nodes.map((_, node) => table.stackAt(node)),
    takenBy: board.regions.map((_, region) => PLAYERS.find((player) => has(table.won[player], region)) ?? null),
    active,
    step,
    origin,
    pending: Array.from(table.pending.subarray(0, table.pendingCount)),
    result: ending && { winner, ending },
  };
}

/** The table as the viewer knows it: every unseen troop, the enemy's rack included, lies unshuffled in its reserve. */
function knownTable(view: PlayerView): DuelTable {
  const table = new DuelTable(view.board);
  const unseen = new Uint8Array(table.racks.length).fill(COPIES);
  const seen = (owner: Player, troop: Troop): number => {
    unseen[pieceCode(owner, troop)]--;
    return pieceCode(owner, troop);
  };
  for (const [node, stack] of view.stacks.entries()) {
    for (const { owner, troop } of stack) table.push(node, seen(owner, troop));
  }
  for (const troop of view.rack) table.addToRack(seen(view.viewer, troop));
  for (const player of PLAYERS) {
    const { discards, medals, reserveSize, rackSize } = view.sides[player];
    for (const troop of discards) table.discards[seen(player, troop)]++;
    table.piles.set(troopsIn(unseen, player), player * ARMY_SIZE);
    table.reserveSizes[player] = reserveSize + (player === view.viewer ? 0 : rackSize);
    table.medals[player] = medals;
  }
  for (const [region, taker] of view.takenBy.entries()) if (taker !== null) table.won[taker] |= only(region);
  table.pending.set(view.pending);
  table.pendingCount = view.pending.length;
  table.active = view.active;
  table.step = view.step;
  table.origin = view.origin;
  return table;
}

/** Each call deals the unseen troops afresh, in a way that fits the view. It returns the same table, overwritten. */
export function guesser(view: PlayerView, dice: Dice): () => DuelTable {
  const known = knownTable(view);
  const guess = new DuelTable(view.board);
  const enemy = opponentOf(view.viewer);
  return () => {
    guess.copyFrom(known);
    guess.shuffle(0, dice);
    guess.shuffle(1, dice);
    guess.draw(enemy, view.sides[enemy].rackSize);
    guess.dice.seed = seedFrom(dice.share() * 2 ** 32);
    return guess;
  };
}
