import { z } from 'zod';

// Pieces of schemas for JSON that people type. Each message reads on from the field's path.

export const unless = (expectation: string): { error: (issue: { input?: unknown }) => string } => ({
  error: ({ input }) => (input === undefined ? `is required, and must be ${expectation}` : `must be ${expectation}`),
});

export const flag = z.boolean(unless('true or false')).default(false);

export const oneOf = <const Word extends string>(words: readonly Word[]): z.ZodType<Word> =>
  z.enum(words, unless(`one of ${words.join(', ')}`));

const spanOf = (least: number, most: number): string =>
  Number.isFinite(most) ? `from ${least} to ${most}` : `from ${least}`;

export const numberFrom = (least: number, most = Number.POSITIVE_INFINITY): z.ZodNumber =>
  z
    .number(unless(`a number ${spanOf(least, most)}`))
    .min(least)
    .max(most);

export function integerFrom(least: number, most = Number.POSITIVE_INFINITY): z.ZodNumber {
  const complaint = unless(`an integer ${spanOf(least, most)}`);
  return z.number(complaint).min(least).max(most).refine(Number.isInteger, complaint);
}

export const objectOf = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> =>
  z.object(shape, unless('an object'));

/** A misspelt field would otherwise be passed over, and change the answer. */
export const strictObjectOf = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> =>
  z.strictObject(shape, unless('an object'));

export const listOf = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> => z.array(item, unless('an array'));

/** Faults the field at a dotted `path`, for a condition that spans fields. */
export function fault(context: z.RefinementCtx, path: string, message: string): void {
  context.addIssue({ code: 'custom', path: path.split('.'), message });
}
