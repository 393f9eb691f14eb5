import { z } from 'zod';
import type { Format } from '../format';
import { pictureSchema } from '../picture';

export const MANIFEST_PATH = 'toy-rangefinder.json';

/** With `picture`, the file is that picture. Without, it is JSON that holds records by their keys. */
const fileSchema = z.object({
  path: z.string().min(1),
  picture: z.object({ id: z.string().min(1), type: pictureSchema.shape.type }).optional(),
});
export type ListedFile = z.infer<typeof fileSchema>;

const manifestSchema = z.object({ madeAt: z.iso.datetime(), files: z.array(fileSchema) });

export const MANIFEST: Format<z.infer<typeof manifestSchema>> = {
  name: 'backup',
  noun: 'backup',
  schema: manifestSchema,
  migrations: [],
};
