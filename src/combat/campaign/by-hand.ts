import { Dice } from '../../dice/generator';
import type { MissionKind } from '../battle/tables';
import { capital, listed } from '../battle/words';
import type { EntrySide, Fighter, Report } from './entry';
import type { Scene } from './scene';
import { seedOf } from './stamps';
import { madeUpTitle, sceneTitle } from './story';
import { namesOf, outcomeLine, toyName } from './words';

/** `last` fell last, perhaps together with others. */
export type Fate = 'stood' | 'fell' | 'last';

export interface ToldFighter extends Pick<Fighter, 'id' | 'roster' | 'name' | 'size' | 'portrait'> {
  readonly fate: Fate;
}

export interface ToldSide extends Omit<EntrySide, 'fighters'> {
  readonly fighters: readonly ToldFighter[];
  /** It met the scene's side objective. */
  readonly honored: boolean;
}

/** A battle fought without the app, as the players tell it. Any of its words may be empty. */
export interface Telling {
  readonly id: string;
  readonly title: string;
  readonly foughtOn: string;
  readonly sides: readonly ToldSide[];
  readonly story: string;
  readonly moment: string;
  readonly mission?: MissionKind;
  /** The rolled scene that it played out. */
  readonly scene?: Scene;
}

/** Why it cannot be written yet, or null. */
export function tellingFault({ sides, foughtOn }: Telling, today: string): string | null {
  if (sides.some(({ name }) => !name.trim())) return 'Give every side a name.';
  if (sides.every(({ won }) => won)) return 'Not everybody can win. For a draw, choose no winner.';
  if (!/^\d{4}-\d\d-\d\d$/.test(foughtOn)) return 'Say which day it was.';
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
  return [`${namesOf(sides)} met on the floor.`, ...falls, outcomeLine({ sides: [...sides] })].map(capital);
}

export function reportTelling(telling: Telling): Report {
  const { id, foughtOn, scene, mission = scene?.mission } = telling;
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
    title: telling.title.trim() || (scene ? sceneTitle(scene) : madeUpTitle(mission ?? 'wipeOut', id)),
    sides,
    ...(mission && { mission }),
    ...(scene && { scene }),
    story: story ? [story] : bareStory(sides),
    honors,
    ...(retiree && { retiree }),
    moments: moment ? [{ text: moment }] : [],
    scraps: [],
  };
}
