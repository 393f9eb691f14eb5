import type { TablePoint } from '../../../geometry/units';
import { isMachine } from '../../rules/profile';
import { changeActivation, changeObject, changeUnit, markEventful, placeUnit, seatOn, tell } from '../draft';
import type { EventOf } from '../events';
import { ahead, extentOf, onGround } from '../field';
import { byId, fieldedUnit, reachFor, riderOf, unitOf } from '../queries/lookup';
import { inCm, the } from '../queries/words';
import { heed, refusal, refuse } from '../refusal';
import type { Battle, Draft, Unit } from '../state';
import { isControlled, spendAction } from '../turns/activation';
import { goalsFor } from '../turns/goals';
import { dropCargo } from './damage';

// Grabbing, dropping, boarding and bailing out (R8). Each needs reach (U5).

/** Refuses what is further off than `limitCm`, unless the players overrule. */
export function checkRange(event: { readonly gapCm: number; readonly overrule?: boolean }, limitCm: number): void {
  if (event.gapCm > limitCm) heed(refusal('range', `Too far: get within ${inCm(limitCm)}.`), event);
}

export const isCarrying = (battle: Battle, unit: Unit): boolean =>
  battle.objects.some(({ carrier }) => carrier === unit.id);

export function grab(draft: Draft, event: EventOf<'grab'>): void {
  const unit = spendAction(draft, event);
  const object = byId(draft.objects, event.object, 'object');
  if (object.carrier !== undefined) refuse('cannotCarry', `Hit whoever carries ${the(object)} to make them drop it.`);
  if (object.deliveredBy !== undefined) refuse('cannotCarry', `${the(object)} is safely home already.`);
  if (goalsFor(draft, unit).length === 0) refuse('cannotCarry', `Your job is to guard ${the(object)}, not carry it.`);
  if (isCarrying(draft, unit)) refuse('cannotCarry', `${the(unit)} can carry only one thing at a time.`);
  checkRange(event, reachFor(draft, unit));
  changeObject(draft, object.id, { carrier: unit.id, at: unit.at });
  markEventful(draft);
  tell(draft, 'mission', `${the(unit)} picks up ${the(object)}.`, { unit: unit.id, from: object.at });
}

export function drop(draft: Draft, event: EventOf<'drop'>): void {
  const unit = spendAction(draft, event);
  if (!isCarrying(draft, unit)) refuse('cannotCarry', `${the(unit)} is not carrying anything.`);
  dropCargo(draft, unit);
}

/** The machine joins the figure's activation, unless it has had its own this turn (U25). */
export function board(draft: Draft, event: EventOf<'board'>): void {
  const unit = spendAction(draft, event);
  const machine = fieldedUnit(draft, event.machine);
  if (isMachine(unit.size) || unit.aboard !== undefined)
    refuse('cannotBoard', 'Only a figure on foot can climb aboard.');
  if (!isMachine(machine.size) || machine.role !== 'fighter') refuse('cannotBoard', `Nobody can ride ${the(machine)}.`);
  if (machine.army !== unit.army) refuse('cannotBoard', `${the(machine)} belongs to another side.`);
  if (riderOf(draft, machine)) refuse('cannotBoard', `${the(machine)} has a rider already.`);
  checkRange(event, reachFor(draft, unit));
  changeUnit(draft, unit.id, { aboard: machine.id });
  placeUnit(draft, unit.id, { at: seatOn(machine), facingDeg: machine.facingDeg });
  tell(draft, 'acted', `${the(unit)} climbs aboard ${the(machine)}.`, { unit: unit.id, other: machine.id });
  if (!draft.turn || draft.turn.used.includes(machine.id) || isControlled(draft, unit)) return;
  draft.turn = { ...draft.turn, used: [...draft.turn.used, machine.id] };
  changeActivation(draft, { units: [machine.id, unit.id] });
}

function besideOf(battle: Battle, machine: Unit, rider: Unit): TablePoint {
  const clearCm = extentOf(machine.shape, 90) + extentOf(rider.shape, -90);
  return onGround(battle.terrain, ahead(machine.at, machine.facingDeg + 90, clearCm), machine.at.z);
}

export function bailOut(draft: Draft, event: EventOf<'bailOut'>): void {
  const unit = spendAction(draft, event);
  if (unit.aboard === undefined) refuse('notAboard', `${the(unit)} is not riding anything.`);
  const machine = unitOf(draft, unit.aboard);
  const to = event.to ?? besideOf(draft, machine, unit);
  changeUnit(draft, unit.id, { aboard: undefined });
  placeUnit(draft, unit.id, { at: to });
  tell(draft, 'moved', `${the(unit)} jumps off ${the(machine)}.`, { unit: unit.id, from: unit.at, to });
}

export function operate(draft: Draft, event: EventOf<'operate'>): void {
  const unit = spendAction(draft, event);
  tell(draft, 'acted', `${the(unit)} gets to work.`, { unit: unit.id });
}
