import { floorPoint } from '../../../geometry/units';
import { scaled } from '../../rules/range';
import { SIZES, TIER_TABLE } from '../../rules/tables';
import { changeActivation, doNext, rollTask, tell } from '../draft';
import type { EventOf } from '../events';
import { headingTo, turned } from '../field';
import { byId, canAct, crewOf, fieldedUnit, gearOf, reachFor, teamOf, unitOf } from '../queries/lookup';
import { gearName, the } from '../queries/words';
import { heed, refusal, refuse } from '../refusal';
import type { Gear } from '../setup/setup';
import type { Battle, Draft, Task, TaskOf, Unit } from '../state';
import { ABILITY_RANGE_CM, ABILITY_SHIFT_CM, ABILITY_STEP } from '../tables';
import { type Actor, isControlled, spendAction } from '../turns/activation';
import { bystanderTasks } from './attack';
import { checkRange } from './interaction';

// R35 and U24. The boost is in movement.ts.

type Power = keyof typeof ABILITY_STEP;

interface Use {
  readonly unit: Unit;
  readonly gear: Gear;
  readonly power: Power;
}

function use(draft: Draft, event: Actor & { readonly gear: string }, powers: readonly Power[]): Use {
  const unit = spendAction(draft, event);
  const gear = gearOf(unit).find(({ id }) => id === event.gear);
  const power = powers.find((candidate) => candidate === gear?.ability);
  return gear && power ? { unit, gear, power } : refuse('noSuchGear', `${the(unit)} has nothing that can do that.`);
}

function tryFor(draft: Draft, { unit, gear, power }: Use, onSuccess: readonly Task[]): void {
  tell(draft, 'acted', `${the(unit)} uses its ${gear.name ?? power}.`, { unit: unit.id, part: gear.id });
  doNext(draft, rollTask({ purpose: 'ability', unit: unit.id, chance: ABILITY_STEP[power], onSuccess }));
}

const rangeIn = (battle: Battle): number => scaled(ABILITY_RANGE_CM, battle.options.micro);

export function shove(draft: Draft, event: EventOf<'shove'>): void {
  const used = use(draft, event, ['grapple', 'pull', 'push']);
  const { unit, power } = used;
  const target = fieldedUnit(draft, event.target);
  if (crewOf(draft, unit).includes(target)) refuse('selfHarm', `${the(unit)} cannot ${power} itself.`);
  if (target.aboard !== undefined) refuse('aboard', `${the(target)} is strapped in: aim at the machine.`);
  if (target.role === 'installation') refuse('cannotAct', `${the(target)} will not budge.`);
  if (SIZES.indexOf(target.size) > SIZES.indexOf(unit.size)) {
    heed(refusal('tooBig', `${the(target)} is too big for ${the(unit)} to ${power}.`), event);
  }
  checkRange(event, rangeIn(draft));
  const inward = headingTo(target.at, unit.at);
  const straight = power === 'push' ? inward + 180 : inward;
  const headingDeg = power === 'grapple' ? (event.headingDeg ?? straight) : straight;
  const lengthCm = scaled(ABILITY_SHIFT_CM, draft.options.micro);
  tryFor(draft, used, [{ kind: 'slide', unit: target.id, headingDeg, lengthCm }]);
}

export function aura(draft: Draft, event: EventOf<'aura'>): void {
  const used = use(draft, event, ['aura']);
  const { unit, gear } = used;
  const { tier } = gear;
  if (tier === undefined) refuse('tierUnknown', `How strong is ${the(unit)}'s ${gearName(gear)}? Pick its tier.`);
  if (event.bystanders.some(({ by }) => by !== 'blast')) refuse('wrongBystander', 'An aura is a blast, and no more.');
  const volley = { attacker: unit, tier, chance: ABILITY_STEP.aura, partsPerHit: TIER_TABLE[tier].partsPerHit };
  tryFor(draft, used, bystanderTasks(draft, volley, unit, event.bystanders));
}

export function control(draft: Draft, event: EventOf<'control'>): void {
  const used = use(draft, event, ['control']);
  const { unit } = used;
  const target = fieldedUnit(draft, event.target);
  if (isControlled(draft, unit)) refuse('cannotAct', `${the(unit)} is under control itself.`);
  if (teamOf(draft, target) === teamOf(draft, unit)) refuse('cannotAct', `${the(target)} is on your side already.`);
  if (!canAct(draft, target)) refuse('cannotAct', `${the(target)} has no mind to control.`);
  checkRange(event, rangeIn(draft));
  tryFor(draft, used, [{ kind: 'control', unit: unit.id, target: target.id }]);
}

/** The enemy spends whatever actions the controller has left. */
export function takeControl(draft: Draft, task: TaskOf<'control'>): void {
  const target = unitOf(draft, task.target);
  changeActivation(draft, { units: crewOf(draft, target).map(({ id }) => id), controller: task.unit });
  const text = `${the(target)} obeys ${the(unitOf(draft, task.unit))} now!`;
  tell(draft, 'acted', text, { unit: task.unit, other: target.id });
}

export function cover(draft: Draft, event: EventOf<'cover'>): void {
  const used = use(draft, event, ['cover']);
  if (draft.terrain.some(({ id }) => id === event.wall))
    refuse('breaksRules', `"${event.wall}" is on the map already.`);
  checkRange(event, reachFor(draft, used.unit));
  const terrain = { id: event.wall, kind: 'wall', body: event.body } as const;
  tryFor(draft, used, [{ kind: 'terrain', unit: used.unit.id, terrain }]);
}

export function shift(draft: Draft, event: EventOf<'shift'>): void {
  const used = use(draft, event, ['shift']);
  const piece = byId(draft.terrain, event.terrain, 'terrain');
  checkRange(event, rangeIn(draft));
  const step = turned({ x: scaled(ABILITY_SHIFT_CM, draft.options.micro), y: 0 }, event.headingDeg);
  const footprint = piece.body.footprint.map(({ x, y }) => floorPoint(x + step.x, y + step.y));
  const terrain = { ...piece, body: { ...piece.body, footprint } };
  tryFor(draft, used, [{ kind: 'terrain', unit: used.unit.id, terrain }]);
}
