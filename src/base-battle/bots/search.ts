import type { Dice } from '../../dice/generator';
import { applyMove } from '../rules/apply';
import { MoveList } from '../rules/legal';
import { MOVE_CODES, type MoveCode, USE } from '../rules/move';
import type { DuelTable } from '../rules/table';
import { isGift, playOut, quickMove } from './playout';

// Single-observer information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012). Every playout deals
// the hidden troops afresh and walks one shared tree, among the moves that this deal allows.

/** The weight of doubt in the upper confidence bound, for results from 0 to 1. */
const EXPLORATION = 0.5;
/** A node follows the playout policy for this many visits before it tries every move: random replies would flatter us. */
const GUIDED_VISITS = 40;
const ROOT = 0;
const NONE = 0;

export class Search {
  private readonly guess: () => DuelTable;
  private readonly dice: Dice;
  private readonly legal = new MoveList();
  /** By move code: the last step of a walk at which it was legal and had no node. */
  private readonly untriedAt = new Int32Array(MOVE_CODES);
  private clock = 0;

  // The tree, by node.
  private readonly move: Int16Array;
  private readonly mover: Uint8Array;
  private readonly parent: Int32Array;
  private readonly firstChild: Int32Array;
  private readonly nextSibling: Int32Array;
  private readonly visits: Int32Array;
  private readonly wins: Int32Array;
  /** How many deals allowed this move. */
  private readonly chances: Int32Array;
  private size = 1;

  constructor(guess: () => DuelTable, dice: Dice, mostPlayouts: number) {
    const nodes = mostPlayouts + 1;
    this.guess = guess;
    this.dice = dice;
    this.move = new Int16Array(nodes);
    this.mover = new Uint8Array(nodes);
    this.parent = new Int32Array(nodes);
    this.firstChild = new Int32Array(nodes);
    this.nextSibling = new Int32Array(nodes);
    this.visits = new Int32Array(nodes);
    this.wins = new Int32Array(nodes);
    this.chances = new Int32Array(nodes);
  }

  /** One playout, which adds at most one node. */
  grow(): void {
    const table = this.guess();
    let node = ROOT;
    do {
      node = this.chooseChild(node, table);
      applyMove(table, this.move[node]);
      while (isGift(table.step)) applyMove(table, USE);
    } while (table.step !== 'over' && this.visits[node] > 0);
    const winner = playOut(table, this.dice);
    for (; node !== ROOT; node = this.parent[node]) {
      this.visits[node]++;
      if (this.mover[node] === winner) this.wins[node]++;
    }
  }

  /** The move that won most playouts. */
  bestMove(): MoveCode {
    let best = this.firstChild[ROOT];
    for (let child = best; child !== NONE; child = this.nextSibling[child]) {
      if (this.wins[child] > this.wins[best]) best = child;
    }
    return this.move[best];
  }

  private chooseChild(node: number, table: DuelTable): number {
    if (node !== ROOT && this.visits[node] < GUIDED_VISITS) return this.guidedChild(node, table);
    const { legal, untriedAt } = this;
    const now = ++this.clock;
    let untried = legal.fill(table).length;
    for (let index = 0; index < legal.length; index++) untriedAt[legal.codes[index]] = now;
    let best = NONE;
    let bestBound = -1;
    for (let child = this.firstChild[node]; child !== NONE; child = this.nextSibling[child]) {
      if (untriedAt[this.move[child]] !== now) continue;
      untriedAt[this.move[child]] = 0;
      untried--;
      const visits = this.visits[child];
      const bound = this.wins[child] / visits + EXPLORATION * Math.sqrt(Math.log(++this.chances[child]) / visits);
      if (bound > bestBound) {
        best = child;
        bestBound = bound;
      }
    }
    if (untried === 0) return best;
    let index = this.dice.integer(0, legal.length - 1);
    while (untriedAt[legal.codes[index]] !== now) index = (index + 1) % legal.length;
    return this.addChild(node, legal.codes[index], table);
  }

  private guidedChild(node: number, table: DuelTable): number {
    const move = quickMove(table, this.dice);
    for (let child = this.firstChild[node]; child !== NONE; child = this.nextSibling[child]) {
      if (this.move[child] === move) return child;
    }
    return this.addChild(node, move, table);
  }

  private addChild(node: number, move: MoveCode, table: DuelTable): number {
    const child = this.size++;
    this.move[child] = move;
    this.mover[child] = table.active;
    this.parent[child] = node;
    this.chances[child] = 1 + this.visits[node];
    this.nextSibling[child] = this.firstChild[node];
    this.firstChild[node] = child;
    return child;
  }
}
