import { z } from 'zod';
import { type Place, placeSchema } from './entry';
import { type StoryScene, sceneSchema } from './scene';
import { byTime, compareText, idSchema, seedOf, timeAfter, timeSchema } from './stamps';

/** U30. */
const USUAL_LENGTHS = { scenesPerEpisode: 3, episodesPerSeason: 3 } as const;
/** Of either. It keeps a season's own record small. */
export const LONGEST = 12;
/** How many of the last seasons, by id, `currentSeason` should be given: enough for several phones' wars in one diary. */
export const RECENT_SEASONS = 6;
/** Only one battle is ever paused, but players may begin a scene and then go back to an earlier one's battle. */
const MOST_BEGUN = 3;
/** Enough for ids to sort by number for centuries. */
const NUMBER_DIGITS = 4;

const name = z.string().min(1);

const retireeSchema = z.object({ name, army: idSchema, roster: idSchema.optional() });
type Retiree = z.infer<typeof retireeSchema>;

/** A line of a season's contents: all that later scenes need to know of an entry, whose `id` and `at` it has. */
const markSchema = placeSchema.extend({
  id: idSchema,
  at: timeSchema,
  /** `units` are roster ids. */
  sides: z.array(z.object({ army: idSchema, name, won: z.boolean(), units: z.array(idSchema) })).min(2),
  retiree: retireeSchema.optional(),
});
export type SeasonMark = z.infer<typeof markSchema>;

const length = z.int().min(1).max(LONGEST);

export const seasonSchema = z.object({
  /** When its war began, a mark of that war, and its number. Ids sort in order, and two phones name a sequel alike. */
  id: idSchema,
  number: z.int().min(1),
  /** May be empty. */
  title: z.string(),
  scenesPerEpisode: length,
  episodesPerSeason: length,
  startedAt: timeSchema,
  /** When the players last asked to carry it on, in place of a season with a later battle. */
  chosenAt: timeSchema.optional(),
  /** Set by its last scene, or by the players. Only withdrawing that scene takes it back. */
  endedAt: timeSchema.optional(),
  /** The last scene of the season before. */
  prologue: markSchema.optional(),
  /** In any order, as a merge leaves them: `scenesOf` sorts them. */
  scenes: z.array(markSchema),
  /** The scene that was rolled last. */
  plan: sceneSchema.optional(),
  /** The last few scenes that went to battle, for their entries to find. */
  begun: z.array(sceneSchema),
});
export type Season = z.infer<typeof seasonSchema>;
export type SeasonSettings = Pick<Season, 'title' | 'scenesPerEpisode' | 'episodesPerSeason'>;

export const seasonName = ({ number, title }: Season): string =>
  title ? `Season ${number}: ${title}` : `Season ${number}`;

/** Oldest first. */
export const scenesOf = ({ scenes }: Season): SeasonMark[] => scenes.toSorted(byTime);

/** The scene that the next one follows from (R43). */
export const lastScene = (season: Season): SeasonMark | undefined => scenesOf(season).at(-1) ?? season.prologue;

/** After the furthest scene: two phones may each have fought the same one. */
export function nextPlace({ scenes, scenesPerEpisode }: Season): Place {
  const episode = Math.max(1, ...scenes.map((mark) => mark.episode));
  const fought = Math.max(0, ...scenes.filter((mark) => mark.episode === episode).map(({ scene }) => scene));
  return fought < scenesPerEpisode ? { episode, scene: fought + 1 } : { episode: episode + 1, scene: 1 };
}

export const hasEnded = (season: Season): boolean =>
  season.endedAt !== undefined || nextPlace(season).episode > season.episodesPerSeason;

export const endSeason = (season: Season, now: string): Season => ({ ...season, endedAt: season.endedAt ?? now });

export const endedIfFull = (season: Season, now: string): Season =>
  hasEnded(season) ? endSeason(season, now) : season;

/** Scenes that are written keep their numbers. A season with no room left ends. */
export const adjustSeason = (season: Season, change: Partial<SeasonSettings>, now: string): Season =>
  endedIfFull({ ...endedIfFull(season, now), ...change }, now);

/** Those who sit out, the latest last. Everybody is back once the season has ended (R44). */
export const retireesOf = (season: Season | undefined): Retiree[] =>
  !season || hasEnded(season) ? [] : scenesOf(season).flatMap(({ retiree }) => retiree ?? []);

/** Roster ids. */
export const retiredIds = (season: Season | undefined): Set<string> =>
  new Set(retireesOf(season).flatMap(({ roster }) => roster ?? []));

/** The scene that is rolled and waiting. */
export const plannedScene = (season: Season | undefined): StoryScene | undefined =>
  season && !hasEnded(season) && season.plan?.after === lastScene(season)?.id ? season.plan : undefined;

export const beginScene = (season: Season, scene: StoryScene): Season => ({
  ...season,
  begun: [...season.begun.filter(({ id }) => id !== scene.id), scene].slice(-MOST_BEGUN),
});

export const begunScene = (recent: readonly Season[], id: string | undefined): StoryScene | undefined =>
  recent.flatMap(({ begun }) => begun).find((scene) => scene.id === id);

const seasonId = (war: string, number: number): string => `${war}-${String(number).padStart(NUMBER_DIGITS, '0')}`;
export const firstSeasonId = (now: string, salt: string): string =>
  seasonId(`${now.replace(/\D/g, '')}-${seedOf(salt).toString(36)}`, 1);
const sequelId = ({ id, number }: Season): string => seasonId(id.replace(/-\d+$/, ''), number + 1);

const freshness = (season: Season): string => [lastScene(season)?.at ?? '', season.chosenAt ?? ''].sort(compareText)[1];

/** Makes an unfinished season the current one. */
export function carryOn(season: Season, current: Season | undefined, now: string): Season {
  return { ...season, chosenAt: timeAfter((current && freshness(current)) || undefined, now) };
}

/** The one that was last fought in or chosen, so that a blank season never hides an imported war. It may have ended. */
export function currentSeason(recent: readonly Season[]): Season | undefined {
  const isFollowed = (season: Season): boolean => hasEnded(season) && recent.some(({ id }) => id === sequelId(season));
  return recent
    .filter((season) => !isFollowed(season))
    .sort((first, second) => compareText(freshness(first), freshness(second)) || compareText(first.id, second.id))
    .at(-1);
}

/** The season that takes the next scene: the current one, or a new one. `salt` tells two phones' first seasons apart. */
export function openSeason(recent: readonly Season[], now: string, salt: string): Season {
  const last = currentSeason(recent);
  if (last && !hasEnded(last)) return last;
  const prologue = last && lastScene(last);
  const { scenesPerEpisode, episodesPerSeason } = last ?? USUAL_LENGTHS;
  return {
    id: last ? sequelId(last) : firstSeasonId(now, salt),
    number: (last?.number ?? 0) + 1,
    title: '',
    scenesPerEpisode,
    episodesPerSeason,
    startedAt: now,
    ...(prologue && { prologue }),
    // Its id may sort below those of the other wars.
    ...(last?.chosenAt && { chosenAt: timeAfter(freshness(last), now) }),
    scenes: [],
    begun: [],
  };
}
