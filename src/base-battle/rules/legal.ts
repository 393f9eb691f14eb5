import { firstOf, MOST_MEMBERS, type NodeSet, only, withoutFirst } from '../node-set';
import { reachFrom } from '../terrain/board';
import { opponentOf, PARACHUTIST, type Player, TRICKSTER, TROOP_KINDS } from '../troops';
import { codeOf, DRAW, type MoveCode, PLACE, RECALL, REPAIR, SKIP, SPRING, STRIKE, USE } from './move';
import { type DuelTable, pieceCode } from './table';

/** A Spring among bases that all touch one another. */
const MOST_MOVES = MOST_MEMBERS ** 2;

/** The nodes that a route reaches from a player's headquarters through their own bases (T12). */
export const connectedFor = ({ board, held }: DuelTable, player: Player): NodeSet =>
  reachFrom(board, board.headquarters[player], held[player]) & ~board.headquarters[player];

/** Fills `slots`, by troop, with where the active player may place it from the rack (T11), and returns them all. */
export function findSlots(table: DuelTable, slots: Int32Array): NodeSet {
  const { board, active, racks, toppedBy } = table;
  const connected = connectedFor(table, active);
  let coverable = ~table.held[opponentOf(active)];
  let all = 0;
  for (let troop = 0; troop < TROOP_KINDS; troop++) {
    const reached = troop === PARACHUTIST ? connected | (board.bases & ~board.quiet) : connected;
    const open = reached & board.openTo[troop] & (troop === TRICKSTER ? ~0 : coverable);
    slots[troop] = racks[pieceCode(active, troop)] ? open : 0;
    all |= slots[troop];
    coverable |= toppedBy[troop];
  }
  return all;
}

const spareSlots = new Int32Array(TROOP_KINDS);
export const canPlace = (table: DuelTable): boolean => findSlots(table, spareSlots) !== 0;

const enemiesBeside = ({ board, origin, held, active }: DuelTable): NodeSet =>
  board.neighbours[origin] & held[opponentOf(active)];

const landingsFrom = ({ board, origin }: DuelTable, node: number): NodeSet =>
  board.neighbours[node] & board.bases & ~only(origin);

/** A reusable list of the legal moves. */
export class MoveList {
  readonly codes = new Int16Array(MOST_MOVES);
  length = 0;

  /** Declining an effect, where one is on offer, comes last. */
  fill(table: DuelTable): this {
    this.length = 0;
    if (table.step === 'over') return this;
    this.addChoices(table);
    if (table.step !== 'turn') this.add(SKIP);
    return this;
  }

  toArray(): MoveCode[] {
    return Array.from(this.codes.subarray(0, this.length));
  }

  private addChoices(table: DuelTable): void {
    const { active } = table;
    switch (table.step) {
      case 'turn':
        if (table.canDraw(active)) this.add(DRAW);
        this.addPlacements(table);
        break;
      case 'sergeant':
        this.addPlacements(table);
        break;
      case 'saboteur':
        if (table.rackSizes[opponentOf(active)] > 0) this.add(USE);
        break;
      case 'bruiser':
        this.addEach(STRIKE, enemiesBeside(table));
        break;
      case 'recall':
        if (table.hasRoom(active)) this.addEach(RECALL, table.held[active] & ~only(table.origin));
        break;
      case 'workshop':
        if (table.hasRoom(active)) this.addRepairs(table);
        break;
      case 'spring':
        this.addBounces(table);
        break;
      default:
        if (table.canDraw(active)) this.add(USE);
    }
  }

  private addPlacements(table: DuelTable): void {
    findSlots(table, spareSlots);
    for (let troop = 0; troop < TROOP_KINDS; troop++) this.addEach(PLACE, spareSlots[troop], troop);
  }

  private addRepairs({ discards, active }: DuelTable): void {
    for (let troop = 0; troop < TROOP_KINDS; troop++) {
      if (discards[pieceCode(active, troop)]) this.add(codeOf(REPAIR, 0, troop));
    }
  }

  private addBounces(table: DuelTable): void {
    for (let enemies = enemiesBeside(table); enemies; enemies = withoutFirst(enemies)) {
      const from = firstOf(enemies);
      for (let rest = landingsFrom(table, from); rest; rest = withoutFirst(rest)) {
        this.add(codeOf(SPRING, from, firstOf(rest)));
      }
    }
  }

  private addEach(kind: MoveCode, nodes: NodeSet, detail = 0): void {
    for (let rest = nodes; rest; rest = withoutFirst(rest)) this.add(codeOf(kind, firstOf(rest), detail));
  }

  private add(code: MoveCode): void {
    this.codes[this.length++] = code;
  }
}

const spareList = new MoveList();

export const legalCodes = (table: DuelTable): MoveCode[] => spareList.fill(table).toArray();

/** Whether the current effect offers more than declining it (T15). */
export const hasTarget = (table: DuelTable): boolean =>
  table.step === 'sergeant' ? canPlace(table) : spareList.fill(table).length > 1;
