import { z } from 'zod';
import { integerFrom, listOf, numberFrom, objectOf, oneOf, unless } from '../../text/fields';
import { MOST_MEMBERS } from '../node-set';
import { COLOURS } from '../troops';

export const BASE_KINDS = ['plain', 'depot', 'recall', 'workshop', 'spring', 'gate', 'quiet'] as const;
export type BaseKind = (typeof BASE_KINDS)[number];

const SCENERIES = ['mat', 'kitchen', 'bed', 'castle', 'bench', 'railway', 'bath', 'attic'] as const;
export type Scenery = (typeof SCENERIES)[number];

/** What fits on a phone. */
export const MOST_NAME_LETTERS = 40;
const MOST_ABOUT_LETTERS = 160;
const MOST_REGION_MEDALS = 9;
/** Coordinates are in any unit, and this keeps their sums exact. */
const FARTHEST = 1e6;

const words = (most: number): z.ZodString =>
  z
    .string(unless(`text of 1 to ${most} letters`))
    .trim()
    .min(1)
    .max(most);
/** Strict, so that a misspelt "kind" does not quietly make a plain base. */
const record = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> =>
  objectOf(shape).strict();

const id = words(MOST_NAME_LETTERS);
const coordinate = numberFrom(-FARTHEST, FARTHEST);
const strength = z.literal(['joker', 1, 2, 3, 4, 5, 6, 7], unless('"joker" or a strength from 1 to 7'));

export const terrainFields = record({
  name: words(MOST_NAME_LETTERS),
  about: words(MOST_ABOUT_LETTERS).optional(),
  scenery: oneOf(SCENERIES).default('mat'),
  objective: z.int(unless('a whole number of medals')),
  headquarters: listOf(record({ id, player: oneOf(COLOURS), x: coordinate, y: coordinate })),
  bases: listOf(
    record({
      id,
      x: coordinate,
      y: coordinate,
      kind: oneOf(BASE_KINDS).default('plain'),
      allows: listOf(strength).optional(),
    }),
  ),
  /** Each entry is a chain: a path joins every id to the next. */
  paths: listOf(listOf(id).min(2, 'must list at least two ids')),
  regions: listOf(
    record({
      bases: listOf(id),
      medals: integerFrom(1, MOST_REGION_MEDALS),
    }),
  ).max(MOST_MEMBERS, `must list at most ${MOST_MEMBERS} regions`),
});

export type DuelTerrain = z.output<typeof terrainFields>;
