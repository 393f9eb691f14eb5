import { type Cm, cm, type TablePoint, tablePoint, type Vec2 } from '../../../geometry/units';
import { distance2, distance3 } from '../../../geometry/vector';
import { moveOf } from '../actions/movement';
import { recoveryProblem } from '../actions/recovery';
import { unitsAround } from '../actions/specials';
import type { BattleEvent, EventOf } from '../events';
import { headingTo, onGround, withoutDust } from '../field';
import { weaponsOf } from '../gear';
import { reduce } from '../reducer';
import type { RuleRefusal } from '../refusal';
import type { Gear } from '../setup/setup';
import type { Battle, LoosePart, Unit } from '../state';
import { actionsLeftFor, freshUnits } from '../turns/activation';
import { crewOf, gapOf, gapToSpot, gearOf, isOnField, isSheltered, sideFacing, standingUnits, unitOf } from './lookup';
import { gearName, the } from './words';

// What a unit may do now. Each takes the id of a unit in the battle.

/** The units that may act now: those having their go, then those that could begin one. */
export function readyUnits(battle: Battle): Unit[] {
  if (battle.waiting.kind !== 'action') return [];
  const acting = battle.turn?.active?.units.map((id) => unitOf(battle, id)) ?? [];
  return [...acting.filter(isOnField), ...freshUnits(battle).flatMap((unit) => crewOf(battle, unit))];
}

interface MoveRing {
  readonly centre: TablePoint;
  /** One move, or the boost that is being waited for. */
  readonly radiusCm: Cm;
  /** How many such moves the unit can still make. */
  readonly moves: number;
  readonly slow: boolean;
  /** For a jet: it flies along `facingDeg`, and strays this far at most. */
  readonly sidestepCm: Cm | null;
  readonly facingDeg: number;
}

export function moveRing(battle: Battle, id: string): MoveRing {
  const unit = unitOf(battle, id);
  const isBoosting = battle.waiting.kind === 'boost' && battle.waiting.unit === id;
  const { allowedCm, slow, sidestepCm } = moveOf(battle, unit, isBoosting);
  const radiusCm = unit.aboard === undefined && unit.role !== 'installation' ? allowedCm : cm(0);
  const moves = isBoosting ? 1 : actionsLeftFor(battle, unit);
  return { centre: unit.at, radiusCm, moves, slow, sidestepCm, facingDeg: unit.facingDeg };
}

/** A move measured on the map. A spot with no height lies on the ground there; the unit faces the way that it went. */
export function moveEvent(
  battle: Battle,
  id: string,
  spot: Vec2 & { readonly z?: number },
  facingDeg?: number,
): EventOf<'move'> & { readonly to: TablePoint } {
  const unit = unitOf(battle, id);
  const to = spot.z === undefined ? onGround(battle.terrain, spot) : tablePoint(spot.x, spot.y, spot.z);
  const travelDeg = distance2(unit.at, to) > 0 ? headingTo(unit.at, to) : unit.facingDeg;
  const distanceCm = cm(withoutDust(distance3(unit.at, to)));
  return { type: 'move', unit: id, to, distanceCm, facingDeg: facingDeg ?? travelDeg };
}

interface PartChoice {
  readonly part: LoosePart;
  readonly event: EventOf<'recover'>;
  /** Null when the unit can try for it from where it stands. */
  readonly problem: RuleRefusal | null;
}

/** Every loose part, nearest first. */
export function partChoices(battle: Battle, id: string): PartChoice[] {
  const unit = unitOf(battle, id);
  return battle.loose
    .map((part): PartChoice => {
      const gapCm = gapToSpot(battle, unit, part.at);
      const event = { type: 'recover', unit: id, part: part.id, gapCm } as const;
      return { part, event, problem: recoveryProblem(battle, unit, part, gapCm) };
    })
    .toSorted((a, b) => a.event.gapCm - b.event.gapCm);
}

export const partsInReach = (battle: Battle, id: string): PartChoice[] =>
  partChoices(battle, id).filter(({ problem }) => problem === null);

/** An action that needs nothing more from the players. */
interface Offer {
  readonly label: string;
  readonly event: BattleEvent;
}

function abilityOffers(battle: Battle, unit: Unit, gear: Gear): Offer[] {
  const user = { unit: unit.id, gear: gear.id };
  const { ability, tier } = gear;
  if (ability === 'aura' && tier) {
    const struck = unitsAround(battle, unit, tier).filter(({ id }) => id !== unit.aboard);
    const bystanders = struck.map((victim) => ({
      unit: victim.id,
      side: sideFacing(victim, unit),
      by: 'blast' as const,
    }));
    return [{ label: `Unleash the ${gear.name ?? ability}`, event: { type: 'aura', ...user, bystanders } }];
  }
  const verbs = { grapple: 'Grapple', pull: 'Pull', push: 'Push', control: 'Control' };
  if (ability !== 'grapple' && ability !== 'pull' && ability !== 'push' && ability !== 'control') return [];
  return standingUnits(battle).map((target) => {
    const aim = { ...user, target: target.id, gapCm: gapOf(battle, unit, target) };
    const event: BattleEvent = ability === 'control' ? { type: 'control', ...aim } : { type: 'shove', ...aim };
    return { label: `${verbs[ability]} ${the(target)}`, event };
  });
}

function everyOffer(battle: Battle, unit: Unit): Offer[] {
  const actor = { unit: unit.id };
  const offer = (label: string, event: BattleEvent): Offer => ({ label, event });
  return [
    offer('Boost', { type: 'boost', ...actor }),
    ...partsInReach(battle, unit.id).map(({ part, event }) => offer(`Pick up the ${gearName(part)}`, event)),
    ...unit.crossedOff.map((part) =>
      offer(`Restore the ${gearName(part)}`, { type: 'restore', ...actor, part: part.id }),
    ),
    ...battle.objects.map((object) =>
      offer(`Grab ${the(object)}`, {
        type: 'grab',
        ...actor,
        object: object.id,
        gapCm: gapToSpot(battle, unit, object.at),
      }),
    ),
    offer('Drop it', { type: 'drop', ...actor }),
    ...standingUnits(battle).map((machine) =>
      offer(`Board ${the(machine)}`, {
        type: 'board',
        ...actor,
        machine: machine.id,
        gapCm: gapOf(battle, unit, machine),
      }),
    ),
    offer('Bail out', { type: 'bailOut', ...actor }),
    ...gearOf(unit).flatMap((gear) => abilityOffers(battle, unit, gear)),
    offer('Pretend to do a job', { type: 'operate', ...actor }),
  ];
}

interface Actions {
  readonly actionsLeft: number;
  /** Moving and turning need a spot or a facing: see `moveRing` and `moveEvent`. */
  readonly canMove: boolean;
  /** Attacking and denying need a target: see `previewAttack` and `previewDeny`. */
  readonly canAttack: boolean;
  /** Gadgets that build cover or shift terrain, which need a spot. */
  readonly builders: readonly Gear[];
  /** Everything else that the reducer would accept now, by the map. */
  readonly offers: readonly Offer[];
}

export function actionsOf(battle: Battle, id: string): Actions {
  const unit = unitOf(battle, id);
  const isAllowed = (event: BattleEvent): boolean => reduce(battle, event).ok;
  const isReady = isAllowed({ type: 'operate', unit: id });
  return {
    actionsLeft: actionsLeftFor(battle, unit),
    canMove: isAllowed({ type: 'move', unit: id, distanceCm: cm(0) }),
    canAttack: isReady && weaponsOf(unit).length > 0 && !isSheltered(battle, unit),
    builders: isReady ? gearOf(unit).filter(({ ability }) => ability === 'cover' || ability === 'shift') : [],
    offers: isReady ? everyOffer(battle, unit).filter(({ event }) => isAllowed(event)) : [],
  };
}
