// From the tracker to the battle: which small thing on the floor is which loose part.
import type { EventOf } from '../../combat/battle/events';
import type { Game } from '../../combat/battle/log';
import { unitOf } from '../../combat/battle/queries/lookup';
import { capital, gearName, the } from '../../combat/battle/queries/words';
import type { Battle, LoosePart } from '../../combat/battle/state';
import { minBy } from '../../geometry/statistics';
import { distance2, distance3 } from '../../geometry/vector';
import type { TrackedPart, TrackReport } from '../track/report';
import { LEAST_CHANGE_CM, type Ledger, type PartPin, pinOf, type Remark } from './ledger';

interface PartNews {
  readonly places: readonly EventOf<'place'>[];
  readonly remarks: readonly Remark[];
  readonly pins: Ledger['pins'];
}

/** A part that lands this many centimetres from where an older one should lie is that one, whoever seemed to drop it. */
const BOUNCE_CM = 15;

/** "knight's helmet". */
export const partName = (battle: Battle, part: LoosePart): string =>
  `${unitOf(battle, part.owner).name}'s ${gearName(part)}`;

export function whereIs(battle: Battle, part: LoosePart): string {
  const owner = unitOf(battle, part.owner);
  const awayCm = Math.round(distance2(owner.at, part.at));
  return `${capital(the({ name: partName(battle, part) }))} lies ${awayCm} cm from ${the(owner)}.`;
}

/** The loose parts, in the order that they are asked for: the awake unit's, its side's, and then the rest. */
export function partsToSeek(battle: Battle, actor: string | null): LoosePart[] {
  const rank = ({ owner }: LoosePart): number =>
    Number(owner !== actor) + Number(unitOf(battle, owner).army !== battle.turn?.army);
  return battle.loose.toSorted((a, b) => rank(a) - rank(b));
}

/** The battle knows whose part has just flown better than the tracker does. */
function claimant({ battle, happenings }: Game, pins: Ledger['pins'], landed: TrackedPart): LoosePart | undefined {
  const missing = battle.loose.filter(({ id }) => !pinOf({ pins }, id));
  const awayCm = ({ at }: LoosePart): number => distance2(at, landed.place);
  const hasJustFlown = ({ id }: LoosePart): boolean => happenings.some(({ part, to }) => part === id && to);
  const isOwn = ({ owner }: LoosePart): boolean => owner === landed.from;
  const tests = [
    (part: LoosePart): boolean => isOwn(part) && hasJustFlown(part),
    isOwn,
    hasJustFlown,
    (part: LoosePart): boolean => awayCm(part) <= BOUNCE_CM,
  ];
  return tests.map((test) => minBy(missing.filter(test), awayCm)).find(Boolean);
}

export function partNews(game: Game, report: TrackReport, ledger: Ledger): PartNews {
  const { battle } = game;
  const pins: Record<string, PartPin> = {};
  const places: EventOf<'place'>[] = [];
  const remarks: Remark[] = [];
  for (const { id, place } of report.parts) {
    const pin = ledger.pins[id];
    const part = battle.loose.some((loose) => loose.id === pin?.part?.id) ? (pin?.part ?? null) : null;
    if (pin && distance3(pin.place, place) < LEAST_CHANGE_CM) pins[id] = { ...pin, part };
    else if (part) {
      pins[id] = { part, place };
      places.push({ type: 'place', id: part.id, at: place });
    }
  }
  // An eager child throws the part before the battle has heard which one it was.
  const isUndecided = battle.waiting.kind === 'lose' || battle.waiting.kind === 'roll';
  for (const landed of report.parts.filter(({ id }) => !pins[id])) {
    const { id, place } = landed;
    const part = claimant(game, pins, landed);
    if (part || !isUndecided) pins[id] = { part: part ? { id: part.id, expectedAt: part.at } : null, place };
    if (!part) continue;
    places.push({ type: 'place', id: part.id, at: place });
    remarks.push({ tone: 'news', text: `Found ${the({ name: partName(battle, part) })}!` });
  }
  return { places, remarks, pins };
}
