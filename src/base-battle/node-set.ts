/** A set of nodes (or of regions) as the bits of one integer, so that a playout allocates nothing. */
export type NodeSet = number;

export const MOST_MEMBERS = 32;

export const only = (node: number): NodeSet => 1 << node;
export const has = (set: NodeSet, node: number): boolean => (set & only(node)) !== 0;
export const setOf = (nodes: readonly number[]): NodeSet => nodes.reduce((set, node) => set | only(node), 0);
export const firstOf = (set: NodeSet): number => 31 - Math.clz32(set & -set);
export const withoutFirst = (set: NodeSet): NodeSet => set & (set - 1);

export function sizeOf(set: NodeSet): number {
  let size = 0;
  for (let rest = set; rest; rest = withoutFirst(rest)) size++;
  return size;
}

export function membersOf(set: NodeSet): number[] {
  const members: number[] = [];
  for (let rest = set; rest; rest = withoutFirst(rest)) members.push(firstOf(rest));
  return members;
}

/** The member that lies `share` (0 to 1) of the way through a set that is not empty. */
export function memberAt(set: NodeSet, share: number): number {
  let rest = set;
  for (let skipped = Math.floor(share * sizeOf(set)); skipped > 0; skipped--) rest = withoutFirst(rest);
  return firstOf(rest);
}
