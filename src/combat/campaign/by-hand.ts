import { z } from 'zod';
import { Dice } from '../../dice/generator';
import { capital, listed } from '../battle/queries/words';
import { type Entry, type EntrySide, fighterSchema, type Report } from './entry';
import { sceneSchema } from './scene';
import { idSchema, seedOf } from './stamps';
import { madeUpTitle, sceneTitle } from './story';
import { namesOf, outcomeLine, toyName } from './words';

/** `last` fell last, perhaps together with others. */
export const FATES = ['stood', 'fell', 'last'] as const;
export type Fate = (typeof FATES)[number];

const toldFighterSchema = fighterSchema
  .pick({ id: true, roster: true, name: true, size: true, portrait: true })
  .extend({ fate: z.enum(FATES) });
export type ToldFighter = z.infer<typeof toldFighterSchema>;

const toldSideSchema = z.object({
  army: idSchema,
  name: z.string(),
  won: z.boolean(),
  /** It met the scene's side objective. */
  honored: z.boolean(),
  fighters: z.array(toldFighterSchema),
});
export type ToldSide = z.infer<typeof toldSideSchema>;

/** A battle fought without the app, as the players tell it. Any of its words may be empty. */
export const tellingSchema = z.object({
  id: idSchema,
  title: z.string(),
  foughtOn: z.string(),
  sides: z.array(toldSideSchema).min(2),
  story: z.string(),
  moment: z.string(),
  /** The rolled scene that it played out. */
  scene: sceneSchema.optional(),
});
export type Telling = z.infer<typeof tellingSchema>;

/** A date field takes "26" for the year 0026. */
export const EARLIEST_DAY = '1950-01-01';

/** Why it cannot be written yet, or null. */
export function tellingFault({ sides, foughtOn }: Telling, today: string): string | null {
  if (sides.some(({ name }) => !name.trim())) return 'Give every side a name.';
  if (sides.every(({ won }) => won)) return 'Not everybody can win. For a draw, choose no winner.';
  if (!z.iso.date().safeParse(foughtOn).success) return 'Say which day it was.';
  if (foughtOn < EARLIEST_DAY) return 'That is too long ago: check the year.';
  return foughtOn > today ? 'That day has not come yet.' : null;
}

/** If nobody says who fell last, dice choose among all the fallen (U30). */
function retireeOf({ id, sides }: Telling): string | undefined {
  const fighters = sides.flatMap((side) => side.fighters);
  const [last, fell] = (['last', 'fell'] as const).map((fate) => fighters.filter((fighter) => fighter.fate === fate));
  const candidates = last.length > 0 ? last : fell;
  return candidates.length > 0 ? new Dice(seedOf(id)).pick(candidates).id : undefined;
}

function bareStory(sides: readonly EntrySide[]): string[] {
  const fallen = sides.flatMap(({ fighters }) => fighters.filter(({ fell }) => fell));
  const falls = fallen.length > 0 ? [`${listed(fallen.map(toyName))} fell.`] : [];
  return [`${namesOf(sides)} met on the floor.`, ...falls, outcomeLine({ sides })].map(capital);
}

export function reportTelling(telling: Telling): Report {
  const { id, foughtOn, scene } = telling;
  const sides = telling.sides.map(({ army, name, won, fighters }) => ({
    army,
    name: name.trim(),
    won,
    fighters: fighters.map(({ fate, ...who }) => ({
      ...who,
      hits: 0,
      partsLost: 0,
      fell: fate !== 'stood',
      recruit: false,
    })),
  }));
  const [story, moment, retiree] = [telling.story.trim(), telling.moment.trim(), retireeOf(telling)];
  const honors = telling.sides.flatMap(({ army, honored, fighters }) =>
    scene && honored ? [{ objective: scene.objective, army, fighters: fighters.map((fighter) => fighter.id) }] : [],
  );
  return {
    id,
    kind: 'hand',
    foughtOn,
    title: telling.title.trim() || (scene ? sceneTitle(scene) : madeUpTitle('wipeOut', id)),
    sides,
    ...(scene && { scene, mission: scene.mission }),
    story: story ? [story] : bareStory(sides),
    honors,
    ...(retiree && { retiree }),
    moments: moment ? [{ text: moment }] : [],
    scraps: [],
  };
}

/** The form that would write this entry again. */
export function tellingOf(entry: Entry): Telling {
  const { id, title, scene, honors, retiree } = entry;
  const sides = entry.sides.map(({ army, name, won, fighters }) => ({
    army,
    name,
    won,
    honored: honors.some((honor) => honor.army === army),
    fighters: fighters.map(
      ({ hits, partsLost, recruit, fell, ...who }): ToldFighter => ({
        ...who,
        fate: who.id === retiree ? 'last' : fell ? 'fell' : 'stood',
      }),
    ),
  }));
  const story = entry.story.join(' ');
  return {
    id,
    title,
    foughtOn: entry.foughtOn ?? entry.at.slice(0, 10),
    sides,
    // A story that the app made up must follow the correction.
    story: story === bareStory(entry.sides).join(' ') ? '' : story,
    moment: entry.moments.at(0)?.text ?? '',
    ...(scene && { scene }),
  };
}
