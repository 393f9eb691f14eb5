import { z } from 'zod';
import { MISSIONS } from '../battle/tables';
import { SIZES } from '../rules/tables';
import { sceneSchema } from './scene';
import { ROWS } from './sheets';
import { byTime, idSchema, timeSchema } from './stamps';

// An entry is whole in itself: it needs neither the roster nor its battle's log to be read. Players change only
// `scraps` and `favourite` (R43), unless they wrote it by hand.

const text = z.string().min(1);
const count = z.int().min(0);

/** A unit as it was in that battle. */
export const fighterSchema = z.object({
  /** Within this entry. */
  id: idSchema,
  /** Its id in the roster, if it has one. */
  roster: idSchema.optional(),
  name: text,
  size: z.enum(SIZES),
  /** A picture's id. */
  portrait: idSchema.optional(),
  /** Hits that it landed on enemies. */
  hits: count,
  partsLost: count,
  fell: z.boolean(),
  /** It joined a war that was already under way (R44). */
  recruit: z.boolean(),
});
export type Fighter = z.infer<typeof fighterSchema>;

const sideSchema = z.object({ army: idSchema, name: text, won: z.boolean(), fighters: z.array(fighterSchema) });
export type EntrySide = z.infer<typeof sideSchema>;

/** A side objective that an army met, through these of its fighters (U29). */
const honorSchema = z.object({ objective: z.enum(ROWS.objective), army: idSchema, fighters: z.array(idSchema) });
export type Honor = z.infer<typeof honorSchema>;

/** `step` counts the log's entries up to and including the one that begins it. */
const momentSchema = z.object({ text, fighter: idSchema.optional(), step: count.optional() });
export type Moment = z.infer<typeof momentSchema>;

/** Words, or a photo with its caption, added by the players. One with neither was taken out, and stays out in a merge. */
const scrapSchema = z.object({
  id: idSchema,
  at: timeSchema,
  words: z.string(),
  /** A picture's id. */
  photo: idSchema.optional(),
  /** For a photograph that the app took: how many of the log's entries had been played. */
  step: count.optional(),
});
export type Scrap = z.infer<typeof scrapSchema>;

/** Centimetres on the floor: x, then y. */
const spotSchema = z.tuple([z.number(), z.number()]);
export type Spot = z.infer<typeof spotSchema>;

/** Enough to draw the battle from above. */
const sketchSchema = z.object({
  terrain: z.array(
    z.object({ kind: z.enum(['hill', 'wall', 'island']), corners: z.array(spotSchema).min(1), heightCm: z.number() }),
  ),
  goals: z.array(spotSchema),
  /** Where each unit went. The mission's own tower or traveller has no `fighter`. */
  trails: z.array(
    z.object({ fighter: idSchema.optional(), army: idSchema, spots: z.array(spotSchema).min(1), fell: z.boolean() }),
  ),
});
export type Sketch = z.infer<typeof sketchSchema>;

export const placeSchema = z.object({ episode: z.int().min(1), scene: z.int().min(1) });
export type Place = z.infer<typeof placeSchema>;

export const entrySchema = z.object({
  /** The battle's or the game's own id, so that it is entered once. A `battle`'s log is kept under it too. */
  id: idSchema,
  /** `battle` was refereed by the app, `hand` was fought without it, and `duel` is a game of Base battle. */
  kind: z.enum(['battle', 'hand', 'duel']),
  /** When it was written. */
  at: timeSchema,
  /** The day of a battle that was entered by hand. */
  foughtOn: z.iso.date().optional(),
  season: idSchema,
  /** A duel is an interlude, and has none. */
  place: placeSchema.optional(),
  title: text,
  /** Nobody has won a draw. */
  sides: z.array(sideSchema).min(2),
  mission: z.enum(MISSIONS).optional(),
  rounds: count.optional(),
  /** What the sheets gave, if the battle was rolled. */
  scene: sceneSchema.optional(),
  /** What happened, sentence by sentence. */
  story: z.array(text),
  honors: z.array(honorSchema),
  /** The fighter who fell last, and retires until the season ends (R44). */
  retiree: idSchema.optional(),
  /** Suggestions, the coolest first. */
  moments: z.array(momentSchema),
  sketch: sketchSchema.optional(),
  /** The players' own choice of moment. */
  favourite: momentSchema.optional(),
  scraps: z.array(scrapSchema),
  /** The battle's end was taken back. The page is in no list, and keeps the players' scraps for its next ending. */
  isWithdrawn: z.boolean().optional(),
});
export type Entry = z.infer<typeof entrySchema>;

/** An entry that has no place in the diary yet. `fileReport` gives it one. */
export type Report = Omit<Entry, 'at' | 'season' | 'place'>;

export const fightersOf = ({ sides }: Pick<Entry, 'sides'>): Fighter[] => sides.flatMap(({ fighters }) => fighters);

export const fighterOf = (entry: Pick<Entry, 'sides'>, id: string | undefined): Fighter | undefined =>
  fightersOf(entry).find((fighter) => fighter.id === id);

export const sideOf = ({ sides }: Pick<Entry, 'sides'>, id: string | undefined): EntrySide | undefined =>
  sides.find(({ fighters }) => fighters.some((fighter) => fighter.id === id));

export const rosterIdsOf = (entry: Pick<Entry, 'sides'>): string[] => [
  ...new Set(fightersOf(entry).flatMap(({ roster }) => roster ?? [])),
];

/** The ids of its portraits and photos. */
export const picturesOf = (entry: Pick<Entry, 'sides' | 'scraps'>): string[] => [
  ...new Set([
    ...fightersOf(entry).flatMap(({ portrait }) => portrait ?? []),
    ...entry.scraps.flatMap(({ photo }) => photo ?? []),
  ]),
];

export const coolestOf = ({ favourite, moments }: Entry): Moment | undefined => favourite ?? moments.at(0);

/** From an attack, a dodge and the choice of a part may each take a tap before the blow lands. */
const MOST_STEPS_TO_LAND = 3;

/** The photograph of the blow that began at a step of the log. */
export const photoOfBlow = ({ scraps }: Entry, start: number): string | undefined =>
  scraps.find(({ photo, step = -1 }) => photo && step >= start && step <= start + MOST_STEPS_TO_LAND)?.photo;

export const shownScraps = ({ scraps }: Entry): Scrap[] =>
  scraps.filter(({ words, photo }) => words || photo).sort(byTime);

/** Adds a scrap, or replaces the one with its id. */
export const withScrap = (entry: Entry, scrap: Scrap): Entry => ({
  ...entry,
  scraps: [...entry.scraps.filter(({ id }) => id !== scrap.id), scrap].sort(byTime),
});

export const withoutScrap = (entry: Entry, { id, at }: Scrap): Entry => withScrap(entry, { id, at, words: '' });
