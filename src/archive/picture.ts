import { z } from 'zod';
import type { Shelf } from './shelf';

export const PICTURE_EXTENSIONS = { 'image/jpeg': 'jpg', 'image/png': 'png' } as const;

/** Bytes and not a Blob, which Safari can lose. */
export const pictureSchema = z.object({ type: z.enum(['image/jpeg', 'image/png']), bytes: z.instanceof(ArrayBuffer) });
export type StoredPicture = z.infer<typeof pictureSchema>;

/** A picture never changes: a new one gets a new id. */
export const PICTURES: Shelf<StoredPicture> = {
  name: 'picture',
  noun: 'picture',
  schema: pictureSchema,
  migrations: [],
};
