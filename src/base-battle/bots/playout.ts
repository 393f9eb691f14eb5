import type { Dice } from '../../dice/generator';
import { has, memberAt, type NodeSet, only, withoutFirst } from '../node-set';
import { applyMove } from '../rules/apply';
import { connectedFor, findSlots, MoveList } from '../rules/legal';
import { codeOf, DRAW, type MoveCode, PLACE, SKIP, USE } from '../rules/move';
import type { DuelStep, DuelTable } from '../rules/table';
import { opponentOf, type Player, TROOP_KINDS } from '../troops';

/** Playouts keep no history to see a repetition in, so they stop at several times a long game's moves. */
const MOST_MOVES = 400;
/** By rack size: how often to draw when nothing is urgent. */
const DRAW_CHANCES = [1, 0.6, 0.35, 0.2, 0.1, 0.05, 0.05, 0.02, 0];

const slots = new Int32Array(TROOP_KINDS);
const moves = new MoveList();

/** An effect with nothing to choose and next to nothing to lose. */
export const isGift = (step: DuelStep): boolean =>
  step === 'scout' || step === 'courier' || step === 'depot' || step === 'saboteur';

/** The bases that are all that a player lacks round some region. */
function lastBasesFor({ board, held, won }: DuelTable, player: Player): NodeSet {
  let last = 0;
  for (let region = 0; region < board.regions.length; region++) {
    const lacking = board.regions[region].bases & ~held[player];
    if (!withoutFirst(lacking) && !has(won[0] | won[1], region)) last |= lacking;
  }
  return last;
}

/** Take a headquarters, else cut a route to one's own, else win a region. */
function urgentAmong(table: DuelTable, open: NodeSet): NodeSet {
  const { board, active, held } = table;
  const enemy = opponentOf(active);
  if (open & ~board.bases) return open & ~board.bases;
  const enemyReach = connectedFor(table, enemy);
  const cuts = enemyReach & board.headquarters[active] ? open & enemyReach & held[enemy] : 0;
  return cuts || open & lastBasesFor(table, active);
}

function placeOnOneOf(nodes: NodeSet, dice: Dice): MoveCode {
  const node = memberAt(nodes, dice.share());
  let able = 0;
  for (let troop = 0; troop < TROOP_KINDS; troop++) if (has(slots[troop], node)) able |= only(troop);
  return codeOf(PLACE, node, memberAt(able, dice.share()));
}

function drawOrPlace(table: DuelTable, dice: Dice): MoveCode {
  const { active, step } = table;
  const open = findSlots(table, slots);
  if (!open) return step === 'turn' ? DRAW : SKIP;
  const urgent = urgentAmong(table, open);
  if (urgent) return placeOnOneOf(urgent, dice);
  const gains = open & ~table.held[active];
  const mayDraw = step === 'turn' && table.canDraw(active);
  if (mayDraw && (!gains || dice.chance(DRAW_CHANCES[table.rackSizes[active]]))) return DRAW;
  return placeOnOneOf(gains || open, dice);
}

/** A plausible move, chosen in a fraction of a microsecond. */
export function quickMove(table: DuelTable, dice: Dice): MoveCode {
  const { step } = table;
  if (step === 'turn' || step === 'sergeant') return drawOrPlace(table, dice);
  if (isGift(step)) return USE;
  // Giving up a base at random does more harm than good.
  if (step === 'recall') return SKIP;
  return moves.fill(table).codes[dice.integer(0, moves.length - 2)];
}

/** Plays the table to its end with quick moves, and returns the winner. */
export function playOut(table: DuelTable, dice: Dice): Player {
  for (let made = 0; made < MOST_MOVES && table.step !== 'over'; made++) applyMove(table, quickMove(table, dice));
  if (table.step === 'over') return table.winner;
  return table.medals[0] > table.medals[1] ? 0 : 1;
}
