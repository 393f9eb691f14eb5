import { z } from 'zod';
import { MOST_MEMBERS } from '../node-set';
import { TROOPS, type Troop } from '../troops';

const node = z.int().min(0).lt(MOST_MEMBERS);
const troop = z.literal(TROOPS);

/** One decision. A turn is a draw, or a placement and then one decision for each effect that it offers. */
export const moveSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal(['draw', 'use', 'skip']) }),
  z.object({ kind: z.literal('place'), troop, node }),
  z.object({ kind: z.literal(['strike', 'recall']), node }),
  z.object({ kind: z.literal('repair'), troop }),
  z.object({ kind: z.literal('spring'), node, to: node }),
]);
export type DuelMove = Readonly<z.infer<typeof moveSchema>>;

/** A move as an integer: its kind, then five bits for a troop or a destination, then five for a node. */
export type MoveCode = number;

const KINDS = ['draw', 'use', 'skip', 'place', 'strike', 'recall', 'repair', 'spring'] as const;
const KIND_SHIFT = 10;
const DETAIL_SHIFT = 5;
const FIELD = MOST_MEMBERS - 1;

export const [DRAW, USE, SKIP, PLACE, STRIKE, RECALL, REPAIR, SPRING] = KINDS.map((_, index) => index << KIND_SHIFT);
export const MOVE_CODES = KINDS.length << KIND_SHIFT;

export const codeOf = (kind: MoveCode, at: number, detail = 0): MoveCode => kind | (detail << DETAIL_SHIFT) | at;
export const kindIn = (code: MoveCode): MoveCode => (code >> KIND_SHIFT) << KIND_SHIFT;
export const nodeIn = (code: MoveCode): number => code & FIELD;
export const detailIn = (code: MoveCode): number => (code >> DETAIL_SHIFT) & FIELD;

export function encodeMove(move: DuelMove): MoveCode {
  const detail = 'troop' in move ? move.troop : 'to' in move ? move.to : 0;
  return codeOf(KINDS.indexOf(move.kind) << KIND_SHIFT, 'node' in move ? move.node : 0, detail);
}

export function decodeMove(code: MoveCode): DuelMove {
  const kind = KINDS[code >> KIND_SHIFT];
  switch (kind) {
    case 'place':
      return { kind, troop: detailIn(code) as Troop, node: nodeIn(code) };
    case 'strike':
    case 'recall':
      return { kind, node: nodeIn(code) };
    case 'repair':
      return { kind, troop: detailIn(code) as Troop };
    case 'spring':
      return { kind, node: nodeIn(code), to: detailIn(code) };
    default:
      return { kind };
  }
}
