import * as z from 'zod/mini';
import { rangeTableSchema } from '../referee/measure/range-table';
import { localStore } from './local-store';

const positive = z.number().check(z.positive());
const off = z.catch(z.boolean(), false);
const FOCAL_VIEW = z.object({
  focalPx: positive,
  logDeviation: positive,
  down: z.object({ x: z.number(), y: z.number(), z: z.number() }),
});

/** Each field falls back alone, so that one damaged value loses no other. */
const SETTINGS = z.object({
  welcomed: off,
  pace: z.catch(z.enum(['walk', 'slow', 'boost', 'jet']), 'walk'),
  /** A ring of the players' own round the picked toy. */
  ringCm: z.catch(z.nullable(positive), null),
  /** Other games' ranges, and the name of the one in use. */
  rangeTables: z.catch(z.array(rangeTableSchema), []),
  rangeTable: z.catch(z.nullable(z.string()), null),
  scope: off,
  micro: off,
  inches: off,
  coins: off,
  speak: off,
  /** "Talk to me" is offered until a battle has been started with it on show. */
  wasOfferedSpeech: off,
  /** No sound and no vibration. */
  isMuted: off,
  battleCamera: off,
  /** The camera measures what is tapped, and follows nothing by itself. */
  tapsOnly: off,
  rollForCommander: off,
  /** What the sheet's ruler measures, over its true length. Null until someone has checked. */
  printScale: z.catch(z.nullable(positive), null),
  /** The players have said that the sheet is right, where a tape disagreed with it. */
  trustsSheet: off,
  marker: z.catch(z.nullable(z.object({ dictionary: z.string(), id: z.int(), sideCm: positive })), null),
  cameraId: z.catch(z.nullable(z.string()), null),
  /** The roster unit whose portrait a Base battle troop wears, by its colour and strength: `blue-7`. */
  troopToys: z.catch(z.record(z.string(), z.string()), {}),
  /** By `lensKey`. */
  focals: z.catch(z.record(z.string(), z.object({ views: z.readonly(z.array(FOCAL_VIEW)) })), {}),
});

export type Settings = z.infer<typeof SETTINGS>;

export const settings = localStore<Settings>('settings', SETTINGS);
