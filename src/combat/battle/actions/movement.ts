import type { TablePoint } from '../../../geometry/units';
import { checkMove, isImmobile, type MoveVerdict } from '../../rules/move';
import { changeActivation, doNext, placeUnit, rollTask, tell } from '../draft';
import type { EventOf } from '../events';
import { turned, withoutDust } from '../field';
import { gearOf, hasGear, unitOf } from '../queries/lookup';
import { inCm, the } from '../queries/words';
import { heed, refusal, refuse } from '../refusal';
import type { Battle, Draft, Unit } from '../state';
import { type Actor, activate, spendAction } from '../turns/activation';

export const moveOf = (battle: Battle, unit: Unit, boost = false): MoveVerdict =>
  checkMove({ unit: unit.profile, boost }, battle.options);

const canBoost = (unit: Unit): boolean =>
  unit.status === 'active' &&
  (unit.jet || hasGear(unit, 'thrusters') || gearOf(unit).some(({ ability }) => ability === 'boost'));

function checkMobile(unit: Unit, actor: Actor): void {
  if (unit.aboard !== undefined) refuse('aboard', `${the(unit)} is riding: move the machine, or bail out first.`);
  if (isImmobile(unit.profile)) heed(refusal('immobile', `${the(unit)} cannot move or turn any more.`), actor);
}

/** How many moves a jet needs to sidestep so far; infinitely many to go backwards (R15). */
function jetMovesTo(unit: Unit, to: TablePoint, sidestepCm: number): number {
  const path = turned({ x: to.x - unit.at.x, y: to.y - unit.at.y }, -unit.facingDeg);
  return withoutDust(path.x) < 0 ? Number.POSITIVE_INFINITY : Math.ceil(withoutDust(Math.abs(path.y) / sidestepCm));
}

/** Carries the unit, and returns how many of the `most` moves that took. */
function travel(draft: Draft, unit: Unit, event: EventOf<'move'>, verdict: MoveVerdict, most: number): number {
  const { allowedCm, sidestepCm } = verdict;
  const { distanceCm, to = unit.at, facingDeg } = event;
  checkMobile(unit, event);
  const forLength = distanceCm <= allowedCm ? 1 : Math.ceil(withoutDust(distanceCm / allowedCm));
  if (forLength > most) {
    heed(refusal('tooFar', `That is ${inCm(distanceCm)}, and ${the(unit)} can go ${inCm(allowedCm * most)}.`), event);
  }
  const forPath = sidestepCm === null ? 1 : jetMovesTo(unit, to, sidestepCm);
  if (forPath > most) heed(refusal('jetPath', `Jets fly forward: turn ${the(unit)} first.`), event);
  const moves = Math.min(most, Math.max(forLength, forPath > most ? 1 : forPath));
  placeUnit(draft, unit.id, { at: to, facingDeg: sidestepCm === null || event.overrule ? facingDeg : undefined });
  const limitCm = allowedCm * moves;
  // At micro scale a limit may be 7.5, and a lawful move must not read as 8.
  const toldCm = Math.min(Math.round(distanceCm), distanceCm <= limitCm ? limitCm : Number.POSITIVE_INFINITY);
  const text = `${the(unit)} moved ${inCm(toldCm)}.`;
  tell(draft, 'moved', text, { unit: unit.id, from: unit.at, to });
  return moves;
}

export function move(draft: Draft, event: EventOf<'move'>): void {
  if (draft.waiting.kind === 'boost' && draft.waiting.unit === event.unit) {
    const unit = unitOf(draft, event.unit);
    travel(draft, unit, event, moveOf(draft, unit, true), 1);
    draft.tasks = draft.tasks.slice(1);
    return;
  }
  const { unit, active } = activate(draft, event);
  const moves = travel(draft, unit, event, moveOf(draft, unit), active.actionsLeft);
  changeActivation(draft, { actionsLeft: active.actionsLeft - moves });
}

/** The action is spent whether or not the roll succeeds (U21). */
export function boost(draft: Draft, event: EventOf<'boost'>): void {
  const unit = spendAction(draft, event);
  checkMobile(unit, event);
  if (unit.status === 'crippled') refuse('cannotAct', `${the(unit)} is too broken to boost.`);
  if (!canBoost(unit)) heed(refusal('noBoost', `${the(unit)} has nothing to boost with.`), event);
  const { chance } = moveOf(draft, unit, true);
  doNext(draft, rollTask({ purpose: 'boost', unit: unit.id, chance, onSuccess: [{ kind: 'boost', unit: unit.id }] }));
}

export function turnOnTheSpot(draft: Draft, event: EventOf<'turn'>): void {
  const unit = spendAction(draft, event);
  checkMobile(unit, event);
  placeUnit(draft, unit.id, { facingDeg: event.facingDeg });
  tell(draft, 'acted', `${the(unit)} turns.`, { unit: unit.id });
}
