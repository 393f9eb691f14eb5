import { firstOf, type NodeSet, only, setOf, withoutFirst } from '../node-set';
import { COLOURS, PLAYERS, type Player, TRICKSTER, TROOPS, type Troop } from '../troops';
import type { BaseKind, DuelTerrain } from './terrain';

export interface BoardNode {
  readonly id: string;
  readonly x: number;
  readonly y: number;
  readonly kind: BaseKind | 'headquarters';
  /** Whose headquarters it is. */
  readonly owner?: Player;
  /** The troops that a Gate lets in. */
  readonly allows?: readonly Troop[];
}

/** A terrain with its ids turned into indices and sets. Plain data, so a worker can be sent it. */
export interface DuelBoard {
  readonly nodes: readonly BoardNode[];
  readonly paths: readonly (readonly [number, number])[];
  /** By node. */
  readonly neighbours: readonly NodeSet[];
  /** By player. */
  readonly headquarters: readonly NodeSet[];
  readonly bases: NodeSet;
  readonly quiet: NodeSet;
  /** By troop: every node but the Gates that are shut to it. */
  readonly openTo: readonly NodeSet[];
  readonly regions: readonly { readonly bases: NodeSet; readonly medals: number }[];
  readonly objective: number;
}

/** Bases come first, in the file's order. */
export function nodesOf({ bases, headquarters }: DuelTerrain, beginner = false): BoardNode[] {
  const troopsOf = (allows: readonly (Troop | 'joker')[]): Troop[] =>
    TROOPS.filter((troop) => allows.includes(troop === TRICKSTER ? 'joker' : troop));
  return [
    ...bases.map(
      ({ id, x, y, kind, allows }): BoardNode =>
        beginner ? { id, x, y, kind: 'plain' } : { id, x, y, kind, allows: allows && troopsOf(allows) },
    ),
    ...headquarters.map(
      ({ id, x, y, player }): BoardNode => ({
        id,
        x,
        y,
        kind: 'headquarters',
        owner: COLOURS.indexOf(player) as Player,
      }),
    ),
  ];
}

/** In a beginner's game every base is plain. */
export function boardOf(terrain: DuelTerrain, beginner = false): DuelBoard {
  const nodes = nodesOf(terrain, beginner);
  const indexOf = (id: string): number => nodes.findIndex((node) => node.id === id);
  const where = (test: (node: BoardNode) => boolean): NodeSet =>
    setOf(nodes.flatMap((node, index) => (test(node) ? [index] : [])));
  const neighbours = nodes.map(() => 0);
  const paths: [number, number][] = [];
  for (const chain of terrain.paths.map((ids) => ids.map(indexOf))) {
    for (const [index, to] of chain.slice(1).entries()) {
      const from = chain[index];
      if (!(neighbours[from] & only(to))) paths.push([from, to]);
      neighbours[from] |= only(to);
      neighbours[to] |= only(from);
    }
  }
  return {
    nodes,
    paths,
    neighbours,
    headquarters: PLAYERS.map((player) => where(({ owner }) => owner === player)),
    bases: where(({ kind }) => kind !== 'headquarters'),
    quiet: where(({ kind }) => kind === 'quiet'),
    openTo: TROOPS.map((troop) => where(({ allows }) => allows?.includes(troop) ?? true)),
    regions: terrain.regions.map(({ bases, medals }) => ({ bases: setOf(bases.map(indexOf)), medals })),
    objective: terrain.objective,
  };
}

/** Every node at the end of a route that starts in `sources` and passes only through `links`. */
export function reachFrom({ neighbours }: DuelBoard, sources: NodeSet, links: NodeSet): NodeSet {
  let reached = 0;
  let visited = 0;
  for (let waiting = sources; waiting; waiting = (withoutFirst(waiting) | (reached & links)) & ~visited) {
    visited |= waiting & -waiting;
    reached |= neighbours[firstOf(waiting)];
  }
  return reached;
}
