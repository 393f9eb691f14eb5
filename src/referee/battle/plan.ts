// From two taps to what the screen shows: the roll that is needed, or why it cannot work, or the call to make.

import type { BattleEvent } from '../../combat/battle/events';
import { extentOf, headingTo } from '../../combat/battle/field';
import { reduceAll } from '../../combat/battle/log';
import { moveRing } from '../../combat/battle/queries/choices';
import { gearOf, isOnField, reachFor, unitOf } from '../../combat/battle/queries/lookup';
import type { RuleRefusal } from '../../combat/battle/refusal';
import type { Gear } from '../../combat/battle/setup/setup';
import type { Battle, Unit } from '../../combat/battle/state';
import { actionsLeftFor } from '../../combat/battle/turns/activation';
import type { Step } from '../../combat/rules/tables';
import { type Cm, cm, type TablePoint } from '../../geometry/units';
import { distance2 } from '../../geometry/vector';
import type { Sighting } from '../../vision/reconstruct/sighting';
import {
  builderOptions,
  grabOption,
  moveOption,
  type Option,
  type ProposedAction,
  partOptions,
  type Say,
  spotTowards,
  unitOptions,
} from './options';

/** A unit, what it was pointed at, and whatever the players have said since. */
export interface Aim extends Partial<Say> {
  readonly unit: string;
  /** The id of a unit, loose part or mission object, or else a spot on the floor. */
  readonly target: string | TablePoint;
  /** The toy that the camera found on that spot. */
  readonly seen?: Sighting;
  readonly option?: string;
}

/** What comes of an option at one distance. */
export interface PlanOutcome extends Partial<Omit<ProposedAction, 'event' | 'before'>> {
  readonly gapCm: Cm;
  readonly events: readonly BattleEvent[];
  readonly problem: RuleRefusal | null;
  /** The roll that the acting unit makes next; null when there is none. */
  readonly step: Step | null;
  readonly actions: number;
}

/** An outcome, and the limits between which it holds. */
export interface Branch {
  readonly outcome: PlanOutcome;
  readonly overCm: Cm | null;
  readonly upToCm: Cm | null;
}

export interface Plan {
  readonly options: readonly Option[];
  readonly option: Option;
  /** A weapon whose tier must be asked first. */
  readonly unknown: Gear | undefined;
  readonly outcome: PlanOutcome;
  readonly plusMinusCm: Cm;
  /** Two or more when it is too close to call, and otherwise none. */
  readonly branches: readonly Branch[];
  /** An action that would get round the problem. */
  readonly remedy: { readonly label: string; readonly events: readonly BattleEvent[] } | null;
}

/** Every limit in the rules is a whole number of millimetres. */
const MILLIMETRE_CM = 0.1;

function optionsFor(battle: Battle, unit: Unit, { target, seen }: Aim): Option[] {
  if (typeof target !== 'string')
    return [moveOption(battle, unit, target, seen?.body), ...(seen ? [] : builderOptions(battle, unit, target))];
  const other = battle.units.find((candidate) => candidate.id === target && isOnField(candidate));
  const part = battle.loose.find(({ id }) => id === target);
  const object = battle.objects.find(({ id }) => id === target);
  if (other) return unitOptions(battle, unit, other);
  if (part) return partOptions(battle, unit, part);
  return object ? [grabOption(battle, unit, object)] : [];
}

function outcomeAt(battle: Battle, unit: Unit, option: Option, say: Say): PlanOutcome {
  const proposal = option.propose(say);
  const idle = { gapCm: say.gapCm, step: null, actions: 0 };
  if ('reason' in proposal) return { ...idle, events: [], problem: proposal };
  const events = [...(proposal.before ?? []), proposal.event];
  const tried = reduceAll(battle, events);
  if (!tried.ok) return { ...proposal, ...idle, events, problem: tried.refusal };
  const { waiting, turn } = tried.battle;
  const step = waiting.kind === 'roll' && waiting.purpose !== 'dodge' ? waiting.chance : null;
  const left = turn?.active?.units.includes(unit.id) ? turn.active.actionsLeft : 0;
  return { ...proposal, ...idle, events, problem: null, step, actions: actionsLeftFor(battle, unit) - left };
}

const sameCall = (a: PlanOutcome, b: PlanOutcome): boolean =>
  a.step === b.step && a.actions === b.actions && a.problem?.reason === b.problem?.reason;

/** The limits at which the call changes, between two whole numbers of millimetres. */
function limitsBetween(at: (mm: number) => PlanOutcome, nearMm: number, farMm: number): number[] {
  if (sameCall(at(nearMm), at(farMm))) return [];
  if (farMm - nearMm <= 1) return [nearMm];
  const middleMm = Math.floor((nearMm + farMm) / 2);
  return [...limitsBetween(at, nearMm, middleMm), ...limitsBetween(at, middleMm, farMm)];
}

/** Each different call that the interval allows, at the distance nearest to the measured one. */
function branchesOf(at: (gapCm: Cm) => PlanOutcome, gapCm: Cm, plusMinusCm: Cm): Branch[] {
  const toMm = (lengthCm: number): number => Math.max(0, Math.ceil(lengthCm * 10));
  const limits = limitsBetween((mm) => at(cm(mm / 10)), toMm(gapCm - plusMinusCm), toMm(gapCm + plusMinusCm)).map(
    (mm) => cm(mm / 10),
  );
  if (limits.length === 0) return [];
  return [...limits, null].map((upToCm, index) => {
    const overCm = limits[index - 1] ?? null;
    const inside = overCm !== null && gapCm <= overCm ? overCm + MILLIMETRE_CM : Math.min(gapCm, upToCm ?? gapCm);
    return { outcome: at(cm(inside)), overCm, upToCm };
  });
}

function remedyFor(battle: Battle, unit: Unit, aim: Aim, { problem }: PlanOutcome): Plan['remedy'] {
  const { target } = aim;
  const thing = [...battle.units, ...battle.loose, ...battle.objects].find(({ id }) => id === target);
  const goal = typeof target === 'string' ? thing?.at : target;
  if (!problem || !goal) return null;
  const moveTo = (spot: TablePoint): BattleEvent[] => {
    const option = moveOption(battle, unit, spot);
    return distance2(spot, unit.at) > 0 ? [...outcomeAt(battle, unit, option, { gapCm: option.gapCm }).events] : [];
  };
  const headingDeg = headingTo(unit.at, goal);
  const targetCm = thing && 'shape' in thing ? extentOf(thing.shape, headingDeg + 180 - thing.facingDeg) : 0;
  const shortCm = extentOf(unit.shape, 0) + targetCm + reachFor(battle, unit) / 2;
  const turn = { label: 'Turn to it', events: [{ type: 'turn', unit: unit.id, facingDeg: headingDeg } as const] };
  const closer = { label: 'Go closer', events: moveTo(spotTowards(battle, unit, goal, 1, shortCm)) };
  const furthest = {
    label: 'Go part way',
    events: moveTo(spotTowards(battle, unit, goal, moveRing(battle, unit.id).moves)),
  };
  const remedies: Partial<Record<RuleRefusal['reason'], Plan['remedy']>> = {
    arc: turn,
    jetPath: turn,
    range: closer,
    tooHard: closer,
    tooFar: furthest,
  };
  const remedy = remedies[problem.reason];
  return remedy?.events.length && reduceAll(battle, remedy.events).ok ? remedy : null;
}

/** Null when there is nothing to do about the target. `doubtCm` is half the measured distance's interval. */
export function planOf(battle: Battle, aim: Aim, doubtCm: Cm): Plan | null {
  const unit = unitOf(battle, aim.unit);
  const options = optionsFor(battle, unit, aim);
  const option = options.find(({ key }) => key === aim.option) ?? options.at(0);
  if (!option) return null;
  const { side, chainTo, overrule } = aim;
  const at = (gapCm: Cm): PlanOutcome => outcomeAt(battle, unit, option, { gapCm, side, chainTo, overrule });
  const outcome = at(aim.gapCm ?? option.gapCm);
  const plusMinusCm = aim.gapCm === undefined ? doubtCm : cm(0);
  return {
    options,
    option,
    unknown:
      outcome.problem?.reason === 'tierUnknown' ? gearOf(unit).find(({ id }) => id === option.weapon?.id) : undefined,
    outcome,
    plusMinusCm,
    branches: plusMinusCm > 0 ? branchesOf(at, outcome.gapCm, plusMinusCm) : [],
    remedy: remedyFor(battle, unit, aim, outcome),
  };
}
