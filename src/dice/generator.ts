/** The whole state of the generator: one 32-bit number, so that a game can keep it in its own state. */
type Seed = number & { readonly unit: 'seed' };

export const seedFrom = (value: number): Seed => (value >>> 0) as Seed;

/** A Weyl sequence through MurmurHash3's finaliser: a share in [0, 1), and the state after it. */
function nextShare(seed: Seed): [number, Seed] {
  const next = seedFrom(seed + 0x9e3779b9);
  let mixed = Math.imul(next ^ (next >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return [((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32, next];
}

/** A stream of seeded rolls, for code that need not be pure between them. */
export class Dice {
  seed: Seed;

  constructor(seed: number) {
    this.seed = seedFrom(seed);
  }

  share(): number {
    const [share, next] = nextShare(this.seed);
    this.seed = next;
    return share;
  }

  between(least: number, most: number): number {
    return least + this.share() * (most - least);
  }

  /** Both ends included. */
  integer(least: number, most: number): number {
    return Math.floor(this.between(least, most + 1));
  }

  chance(probability: number): boolean {
    return this.share() < probability;
  }

  /** A standard normal value (Box and Muller). */
  normal(): number {
    return Math.sqrt(-2 * Math.log(1 - this.share())) * Math.cos(2 * Math.PI * this.share());
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.integer(0, choices.length - 1)];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const order = [...items];
    for (let last = order.length - 1; last > 0; last--) {
      const other = this.integer(0, last);
      [order[last], order[other]] = [order[other], order[last]];
    }
    return order;
  }
}
