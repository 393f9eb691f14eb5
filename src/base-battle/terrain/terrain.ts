import { z } from 'zod';
import { MOST_MEMBERS } from '../node-set';
import { COLOURS } from '../troops';

export const BASE_KINDS = ['plain', 'depot', 'recall', 'workshop', 'spring', 'gate', 'quiet'] as const;
export type BaseKind = (typeof BASE_KINDS)[number];

export const SCENERIES = ['mat', 'kitchen', 'bed', 'castle', 'bench', 'railway', 'bath', 'attic'] as const;
export type Scenery = (typeof SCENERIES)[number];

/** What fits on a phone. */
export const MOST_NAME_LETTERS = 40;
const MOST_ABOUT_LETTERS = 160;
const MOST_REGION_MEDALS = 9;
const FARTHEST = 1e6;

// Each message reads on from the field's path.
const must = (expectation: string): { error: (issue: { input?: unknown }) => string } => ({
  error: ({ input }) => `${input === undefined ? 'is missing: it ' : ''}must be ${expectation}`,
});
const words = (most: number): z.ZodString =>
  z
    .string(must(`text of 1 to ${most} letters`))
    .trim()
    .min(1)
    .max(most);
const choice = <const Word extends string>(list: readonly Word[]): z.ZodEnum<{ [Key in Word]: Key }> =>
  z.enum(list, must(`one of ${list.join(', ')}`));
const list = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> => z.array(item, must('a list'));
/** Strict, so that a misspelt "kind" does not quietly make a plain base. */
const record = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> =>
  z.strictObject(shape, must('an object'));

const id = words(MOST_NAME_LETTERS);
const coordinate = z
  .number(must(`a number from -${FARTHEST} to ${FARTHEST}`))
  .min(-FARTHEST)
  .max(FARTHEST);
const strength = z.literal(['joker', 1, 2, 3, 4, 5, 6, 7], must('"joker" or a strength from 1 to 7'));

export const terrainFields = record({
  name: words(MOST_NAME_LETTERS),
  about: words(MOST_ABOUT_LETTERS).optional(),
  scenery: choice(SCENERIES).default('mat'),
  objective: z.int(must('a whole number of medals')),
  headquarters: list(record({ id, player: choice(COLOURS), x: coordinate, y: coordinate })),
  bases: list(
    record({
      id,
      x: coordinate,
      y: coordinate,
      kind: choice(BASE_KINDS).default('plain'),
      allows: list(strength).optional(),
    }),
  ),
  /** Each entry is a chain: a path joins every id to the next. */
  paths: list(list(id).min(2, 'must list at least two ids')),
  regions: list(
    record({
      bases: list(id),
      medals: z
        .int(must(`a whole number from 1 to ${MOST_REGION_MEDALS}`))
        .min(1)
        .max(MOST_REGION_MEDALS),
    }),
  ).max(MOST_MEMBERS, `must list at most ${MOST_MEMBERS} regions`),
});

export type Terrain = z.output<typeof terrainFields>;
