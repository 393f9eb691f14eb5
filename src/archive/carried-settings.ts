import { z } from 'zod';
import { rangeTableSchema } from '../referee/measure/range-table';
import { type Format, onlyOptionalFieldsAdded } from './format';

const carriedSchema = z
  .object({
    inches: z.boolean(),
    coins: z.boolean(),
    speak: z.boolean(),
    rollForCommander: z.boolean(),
    printScale: z.number().positive(),
    marker: z.object({ dictionary: z.string(), id: z.int(), sideCm: z.number().positive() }),
    rangeTables: z.array(rangeTableSchema),
    troopToys: z.record(z.string(), z.string()),
  })
  .partial();
export type CarriedSettings = z.infer<typeof carriedSchema>;

export const CARRIED_FIELDS = carriedSchema.keyof().options;

/** What a family has chosen, and would choose again on another phone. It is in backups only, and not in the database. */
export const CARRIED_SETTINGS: Format<CarriedSettings> = {
  name: 'settings',
  noun: 'list of settings',
  schema: carriedSchema,
  migrations: [onlyOptionalFieldsAdded],
};
