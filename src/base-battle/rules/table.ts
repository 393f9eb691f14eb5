import { Dice } from '../../dice/generator';
import { only } from '../node-set';
import type { DuelBoard } from '../terrain/board';
import {
  ARMY_SIZE,
  COPIES,
  type Player,
  RACK_SIZE,
  SET_ASIDE,
  TROOP_KINDS,
  type Troop,
  type TroopPiece,
} from '../troops';

export type TroopEffect = 'scout' | 'sergeant' | 'bruiser' | 'saboteur' | 'courier';
export type BaseEffect = 'depot' | 'recall' | 'workshop' | 'spring';
export type Effect = TroopEffect | BaseEffect;
/** What the active player must decide: a whole turn, or whether and how to use an effect. */
export type DuelStep = 'turn' | Effect | 'over';

export const ENDINGS = ['headquarters', 'medals', 'stuck', 'repetition'] as const;
export type DuelEnding = (typeof ENDINGS)[number];

const TALLEST_STACK = 2 * (ARMY_SIZE - SET_ASIDE);
/** Every Sergeant, and one troop after the last. */
const MOST_PLACEMENTS = COPIES + 1;
/** The sets and counts, before the stacks. */
const FIXED_BYTES = 160;

/** A piece as one byte. It also indexes `racks` and `discards`. */
export const pieceCode = (owner: Player, troop: number): number => owner * TROOP_KINDS + troop;
const ownerOf = (code: number): Player => (code >> 3) as Player;
const troopOf = (code: number): Troop => (code & 7) as Troop;
const pieceOf = (code: number): TroopPiece => ({ owner: ownerOf(code), troop: troopOf(code) });

/**
 * Where every piece is. It is mutable and lies in one buffer, because the search copies and plays it thousands of times
 * a move. The reducer changes only a fresh copy.
 */
export class DuelTable {
  readonly board: DuelBoard;
  /** Rolls for the Saboteur. */
  readonly dice = new Dice(0);
  /** By player: the bases occupied, and the regions won. */
  readonly held: Int32Array;
  readonly won: Int32Array;
  /** By troop: the bases where it is on top, whoever owns it. */
  readonly toppedBy: Int32Array;
  readonly medals: Uint16Array;
  /** How many of each piece. */
  readonly racks: Uint8Array;
  readonly discards: Uint8Array;
  readonly rackSizes: Uint8Array;
  readonly reserveSizes: Uint8Array;
  /** ARMY_SIZE places a player: the troops set aside, then the reserve, which is drawn from its end. */
  readonly piles: Uint8Array;
  /** Bases placed on this turn whose effects are still to come. */
  readonly pending: Uint8Array;
  readonly heights: Uint8Array;
  private readonly stacks: Uint8Array;
  private readonly bytes: Uint8Array;

  active: Player = 0;
  step: DuelStep = 'turn';
  /** Where the current effect comes from. */
  origin = 0;
  pendingCount = 0;
  winner: Player = 0;
  ending: DuelEnding | null = null;

  constructor(board: DuelBoard) {
    const nodes = board.nodes.length;
    const buffer = new ArrayBuffer(FIXED_BYTES + nodes * (1 + TALLEST_STACK));
    let used = 0;
    const take = <View>(Kind: ArrayKind<View>, length: number): View => {
      const view = new Kind(buffer, used, length);
      used += length * Kind.BYTES_PER_ELEMENT;
      return view;
    };
    this.board = board;
    this.bytes = new Uint8Array(buffer);
    this.held = take(Int32Array, 2);
    this.won = take(Int32Array, 2);
    this.toppedBy = take(Int32Array, TROOP_KINDS);
    this.medals = take(Uint16Array, 2);
    this.racks = take(Uint8Array, 2 * TROOP_KINDS);
    this.discards = take(Uint8Array, 2 * TROOP_KINDS);
    this.rackSizes = take(Uint8Array, 2);
    this.reserveSizes = take(Uint8Array, 2);
    this.piles = take(Uint8Array, 2 * ARMY_SIZE);
    this.pending = take(Uint8Array, MOST_PLACEMENTS);
    this.heights = take(Uint8Array, nodes);
    this.stacks = take(Uint8Array, nodes * TALLEST_STACK);
  }

  copyFrom(other: DuelTable): this {
    this.bytes.set(other.bytes);
    this.dice.seed = other.dice.seed;
    this.active = other.active;
    this.step = other.step;
    this.origin = other.origin;
    this.pendingCount = other.pendingCount;
    this.winner = other.winner;
    this.ending = other.ending;
    return this;
  }

  /** Bottom first. */
  stackAt(node: number): TroopPiece[] {
    const pieces: TroopPiece[] = [];
    for (let level = 0; level < this.heights[node]; level++) {
      pieces.push(pieceOf(this.stacks[node * TALLEST_STACK + level]));
    }
    return pieces;
  }

  push(node: number, code: number): void {
    this.toggleTop(node);
    this.stacks[node * TALLEST_STACK + this.heights[node]++] = code;
    this.toggleTop(node);
  }

  pop(node: number): number {
    this.toggleTop(node);
    const code = this.stacks[node * TALLEST_STACK + --this.heights[node]];
    this.toggleTop(node);
    return code;
  }

  addToRack(code: number): void {
    this.racks[code]++;
    this.rackSizes[ownerOf(code)]++;
  }

  takeFromRack(code: number): void {
    this.racks[code]--;
    this.rackSizes[ownerOf(code)]--;
  }

  hasRoom(player: Player): boolean {
    return this.rackSizes[player] < RACK_SIZE;
  }

  canDraw(player: Player): boolean {
    return this.hasRoom(player) && this.reserveSizes[player] > 0;
  }

  /** Stops at a full rack or an empty reserve (T10, T15). */
  draw(player: Player, count: number): void {
    for (let drawn = 0; drawn < count && this.canDraw(player); drawn++) {
      this.addToRack(pieceCode(player, this.piles[player * ARMY_SIZE + SET_ASIDE + --this.reserveSizes[player]]));
    }
  }

  /** Shuffles the reserve together with the troops set aside. */
  shuffle(player: Player, dice: Dice): void {
    const start = player * ARMY_SIZE;
    for (let last = start + SET_ASIDE + this.reserveSizes[player] - 1; last > start; last--) {
      const other = dice.integer(start, last);
      const troop = this.piles[last];
      this.piles[last] = this.piles[other];
      this.piles[other] = troop;
    }
  }

  /** Enters the top piece in `held` and `toppedBy`, or takes it out again. */
  private toggleTop(node: number): void {
    if (this.heights[node] === 0) return;
    const code = this.stacks[node * TALLEST_STACK + this.heights[node] - 1];
    this.held[ownerOf(code)] ^= only(node);
    this.toppedBy[troopOf(code)] ^= only(node);
  }
}

interface ArrayKind<View> {
  new (buffer: ArrayBuffer, offset: number, length: number): View;
  readonly BYTES_PER_ELEMENT: number;
}
