import type { TablePoint } from '../../../geometry/units';
import { distance2 } from '../../../geometry/vector';
import { checkDamage, type DamageVerdict } from '../../rules/damage';
import { changeObject, changeUnit, doNext, markEventful, placeUnit, tell } from '../draft';
import { hasVariant, isOnField, riderOf, unitOf } from '../queries/lookup';
import { inCm, its, the } from '../queries/words';
import type { Battle, Blow, Draft, Part, Task, TaskOf, Unit } from '../state';
import { flightEnd } from './knockback';

// The damage track: parts, then propulsion, then the core (R11).

const afterOneWound = (unit: Unit): DamageVerdict =>
  checkDamage({ unit: unit.profile, parts: unit.parts.length, hits: 1, partsPerHit: 1 });

/** More than one only when an overload is shed (R12). */
export const partsTakenFrom = (unit: Unit): number => unit.parts.length - afterOneWound(unit).partsLeft;

/** The defender chooses, except under a superweapon (R22); an overload is always its owner's to shed (R12). */
export function chooserOf(battle: Battle, { unit: id, blow }: TaskOf<'wound'>): string {
  const unit = unitOf(battle, id);
  return blow?.attackerChooses && partsTakenFrom(unit) === 1 && battle.turn ? battle.turn.army : unit.army;
}

export function dropCargo(draft: Draft, unit: Unit): void {
  for (const object of draft.objects.filter(({ carrier }) => carrier === unit.id)) {
    changeObject(draft, object.id, { carrier: undefined });
    tell(draft, 'mission', `${the(unit)} drops ${the(object)}.`, { unit: unit.id, to: object.at });
  }
}

/** Takes the part off its unit and leaves it on the floor. */
export function detach(draft: Draft, id: string, part: Part, at: TablePoint): void {
  changeUnit(draft, id, { parts: unitOf(draft, id).parts.filter((kept) => kept.id !== part.id) });
  draft.loose = [...draft.loose, { ...part, at }];
}

function losePart(draft: Draft, id: string, part: Part, blow: Blow | undefined): void {
  const unit = unitOf(draft, id);
  const details = { unit: id, other: blow?.attacker, part: part.id };
  if (hasVariant(draft, 'paper')) {
    const parts = unit.parts.filter((kept) => kept.id !== part.id);
    changeUnit(draft, id, { parts, crossedOff: [...unit.crossedOff, part] });
    tell(draft, 'partLost', `${the(unit)} loses ${its(part)}: cross off a square.`, details);
    return;
  }
  const to = flightEnd(draft, unit.at, blow?.headingDeg ?? 0, blow?.partFlightCm ?? 0);
  detach(draft, id, part, to);
  const flight = blow ? `, which flies ${inCm(distance2(unit.at, to))}` : '';
  tell(draft, 'partLost', `${the(unit)} loses ${its(part)}${flight}.`, { ...details, from: unit.at, to });
}

/** A rider falls with its machine, unless a canopy saves it (R33, U13). */
function destroy(draft: Draft, unit: Unit, attacker: string | undefined): void {
  const rider = riderOf(draft, unit);
  dropCargo(draft, unit);
  changeUnit(draft, unit.id, { status: 'destroyed' });
  tell(draft, 'destroyed', `${the(unit)} is destroyed! Take it off the field.`, { unit: unit.id, other: attacker });
  const { mission } = draft.setup;
  if (mission.kind === 'nemesis' && mission.unit === unit.id) draft.nemesisFalls += 1;
  if (!rider) return;
  placeUnit(draft, rider.id, { at: unit.at });
  if (unit.seat !== 'canopy') {
    destroy(draft, unitOf(draft, rider.id), attacker);
    return;
  }
  changeUnit(draft, rider.id, { aboard: undefined });
  tell(draft, 'acted', `${the(rider)} climbs out safely.`, { unit: rider.id, to: unit.at });
}

function woundInstallation(draft: Draft, unit: Unit, attacker: string | undefined): void {
  const { mission } = draft.setup;
  const left = mission.kind === 'guard' ? mission.hits - unit.wounds : 0;
  if (left > 0) tell(draft, 'mission', `${the(unit)} can take ${left} more.`, { unit: unit.id, other: attacker });
  else destroy(draft, unit, attacker);
}

/** One step down the track, taking `parts` if the unit has any. */
export function wound(draft: Draft, { unit: id, blow }: TaskOf<'wound'>, parts: readonly Part[]): void {
  changeUnit(draft, id, { wounds: unitOf(draft, id).wounds + 1 });
  const unit = unitOf(draft, id);
  if (unit.role === 'installation') woundInstallation(draft, unit, blow?.attacker);
  else if (parts.length > 0) for (const part of parts) losePart(draft, id, part, blow);
  else if (afterOneWound(unit).state === 'destroyed') destroy(draft, unit, blow?.attacker);
  else {
    changeUnit(draft, id, { status: 'crippled' });
    const fate = unit.size === 'figure' || unit.size === 'steed' ? 'can only crawl now' : 'cannot move any more';
    tell(draft, 'crippled', `${the(unit)} ${fate}.`, { unit: id, other: blow?.attacker });
  }
}

/** A hit that was not dodged: the parts go first, then the victim slides, once (R19, U10). */
export function land(draft: Draft, blow: Blow): void {
  const { attacker, target, side, chance, headingDeg, knockbackCm } = blow;
  const victim = unitOf(draft, target);
  if (!isOnField(victim)) return;
  markEventful(draft);
  tell(draft, 'hit', `${the(victim)} is hit!`, { unit: target, other: attacker, side, chance });
  dropCargo(draft, victim);
  const wounds = Array.from({ length: blow.wounds }, (): Task => ({ kind: 'wound', unit: target, blow }));
  doNext(draft, ...wounds, { kind: 'slide', unit: target, headingDeg, lengthCm: knockbackCm });
}
