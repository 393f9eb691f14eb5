import { checkReach } from '../../rules/reach';
import { SIZE_TABLE } from '../../rules/tables';
import { changeActivation, changeUnit, doNext, rollTask, tell } from '../draft';
import type { EventOf } from '../events';
import { byId, hasVariant, teamOf, unitOf } from '../queries/lookup';
import { gearName, inCm, the } from '../queries/words';
import { heed, type RuleRefusal, refusal, refuse } from '../refusal';
import type { Battle, Draft, Part, Unit } from '../state';
import { ACTIONS_PER_UNIT } from '../tables';
import { activate, spendAction } from '../turns/activation';

function verdictOn(battle: Battle, unit: Unit, part: Part, distanceCm: number): ReturnType<typeof checkReach> {
  const isAllied = teamOf(battle, unitOf(battle, part.owner)) === teamOf(battle, unit);
  const owner = part.owner === unit.id ? 'own' : isAllied ? 'ally' : 'enemy';
  return checkReach({ distanceCm, unit: unit.profile, parts: unit.parts.length, owner }, battle.options);
}

/** Why the unit cannot put this part on from `gapCm` away (R23, R28, U23). What no overruling mends comes first. */
export function recoveryProblem(battle: Battle, unit: Unit, part: Part, gapCm: number): RuleRefusal | null {
  const { blocked, reachCm } = verdictOn(battle, unit, part, 0);
  if (blocked === 'enemyPart') return refusal('enemyPart', "That part is the enemy's: knock it further off instead.");
  if (blocked === 'full') return refusal('full', `${the(unit)} has no room for another part.`);
  const isTooHeavy = (part.tier ?? 1) > SIZE_TABLE[unit.size].heaviestTier;
  if (isTooHeavy) return refusal('tooHeavy', `The ${gearName(part)} is too big for ${the(unit)}.`);
  if (unit.role === 'escort' && part.owner !== unit.id) {
    return refusal('cannotCarry', `${the(unit)} only picks up its own parts.`);
  }
  const isFar = verdictOn(battle, unit, part, gapCm).blocked === 'range';
  return isFar ? refusal('range', `Too far to pick up: get within ${inCm(reachCm)}.`) : null;
}

/** A loose part, or one that the unit has crossed off. */
export function lostPart(battle: Battle, unit: Unit, id: string): Part {
  const crossedOff = unit.crossedOff.find((part) => part.id === id);
  if (crossedOff) return crossedOff;
  const { at: _at, ...part } = byId(battle.loose, id, 'lost part');
  return part;
}

export function attach(draft: Draft, unitId: string, partId: string): void {
  const unit = unitOf(draft, unitId);
  const part = lostPart(draft, unit, partId);
  const isOther = ({ id }: Part): boolean => id !== partId;
  draft.loose = draft.loose.filter(isOther);
  changeUnit(draft, unitId, { parts: [...unit.parts, part], crossedOff: unit.crossedOff.filter(isOther) });
  tell(draft, 'recovered', `Put the ${gearName(part)} back on ${the(unit)}.`, { unit: unitId, part: partId });
}

export function recover(draft: Draft, event: EventOf<'recover'>): void {
  const unit = spendAction(draft, event);
  if (hasVariant(draft, 'paper')) refuse('wrongVariant', 'With paper health, restore a square instead.');
  const part = byId(draft.loose, event.part, 'loose part');
  heed(recoveryProblem(draft, unit, part, event.gapCm), event);
  const onSuccess = [{ kind: 'attach', unit: unit.id, part: part.id }] as const;
  const { chance } = verdictOn(draft, unit, part, 0);
  doNext(draft, rollTask({ purpose: 'recover', unit: unit.id, chance, onSuccess }));
}

/** All three actions, with no roll and no reach (R42, U28). */
export function restore(draft: Draft, event: EventOf<'restore'>): void {
  const { unit, active } = activate(draft, event);
  if (!hasVariant(draft, 'paper')) refuse('wrongVariant', 'Lost parts lie on the floor: go and pick one up.');
  if (active.actionsLeft < ACTIONS_PER_UNIT) refuse('needsAllActions', 'Restoring a square takes all three actions.');
  heed(recoveryProblem(draft, unit, lostPart(draft, unit, event.part), 0), {});
  changeActivation(draft, { actionsLeft: 0 });
  attach(draft, unit.id, event.part);
}
