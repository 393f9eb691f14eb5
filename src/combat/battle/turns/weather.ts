import { minBy } from '../../../geometry/statistics';
import { distance2 } from '../../../geometry/vector';
import { scaled } from '../../rules/range';
import { flightEnd, slideEnd } from '../actions/knockback';
import { doNext, patched, placeUnit, tell } from '../draft';
import type { EventOf } from '../events';
import { headingTo, turned } from '../field';
import { standingUnits, unitOf } from '../queries/lookup';
import { gearName, inCm, the } from '../queries/words';
import { refuse } from '../refusal';
import type { Battle, Draft, LoosePart } from '../state';
import { CHAOS_HEADINGS, WEATHER_SHIFT_CM, type Weather } from '../tables';

// What a scene's event does as each round starts (R45). Fog is in `rangeOf`, and mud in `profileOf`.

const shiftOf = ({ options }: Battle): number => scaled(WEATHER_SHIFT_CM, options.micro);

/** What the weather means, for the start of a battle. */
export function weatherText(battle: Battle): string | null {
  const texts: Readonly<Record<Weather, string>> = {
    wind: `Wind! Toys slide ${inCm(shiftOf(battle))} along the big arrow each round.`,
    fog: 'Fog! Nobody can shoot at far range.',
    quake: `Quake! Loose parts slide ${inCm(shiftOf(battle))} each round.`,
    mud: 'Mud! Everybody is slow.',
  };
  return battle.setup.weather ? texts[battle.setup.weather] : null;
}

/** The westmost go first, so that toys in a row do not stop each other. */
function blowWind(draft: Draft): void {
  const westDeg = draft.setup.northDeg + 90;
  const westing = (id: string): number => turned(unitOf(draft, id).at, -westDeg).x;
  const ids = standingUnits(draft).map(({ id }) => id);
  tell(draft, 'weather', `The wind blows! Slide every toy ${inCm(shiftOf(draft))} along the big arrow.`);
  for (const id of ids.toSorted((one, other) => westing(other) - westing(one))) {
    const unit = unitOf(draft, id);
    const to = slideEnd(draft, unit, westDeg, shiftOf(draft));
    if (distance2(unit.at, to) === 0) continue;
    placeUnit(draft, id, { at: to });
    tell(draft, 'blown', `The wind pushes ${the(unit)}.`, { unit: id, from: unit.at, to });
  }
}

export function startWeather(draft: Draft): void {
  if (draft.setup.weather === 'wind') blowWind(draft);
  if (draft.setup.weather === 'quake') doNext(draft, { kind: 'quake' });
}

type Heading = (typeof CHAOS_HEADINGS)[number];

const WAYS: Readonly<Record<Heading, string>> = {
  north: 'north',
  east: 'east',
  south: 'south',
  west: 'west',
  toward: 'towards the nearest toy',
  away: 'away from the nearest toy',
};

function quakeDeg(battle: Battle, { at }: LoosePart, heading: Heading): number {
  if (heading !== 'toward' && heading !== 'away') return battle.setup.northDeg - 90 * CHAOS_HEADINGS.indexOf(heading);
  const nearest = minBy(standingUnits(battle), (unit) => distance2(unit.at, at));
  return headingTo(at, nearest?.at ?? at) + (heading === 'away' ? 180 : 0);
}

/** One roll gives the heading of every loose part. */
export function quake(draft: Draft, { face }: EventOf<'quake'>): void {
  if (draft.waiting.kind !== 'quake') refuse('notNow', 'The floor shakes only as a round starts.');
  const heading = CHAOS_HEADINGS[face - 1];
  draft.tasks = draft.tasks.slice(1);
  tell(draft, 'weather', `Slide every loose part ${inCm(shiftOf(draft))} ${WAYS[heading]}.`, { roll: { face } });
  for (const part of draft.loose) {
    const to = flightEnd(draft, part.at, quakeDeg(draft, part, heading), shiftOf(draft));
    draft.loose = patched(draft.loose, part.id, { at: to });
    tell(draft, 'shaken', `The quake shakes the ${gearName(part)}.`, {
      unit: part.owner,
      part: part.id,
      from: part.at,
      to,
    });
  }
}
