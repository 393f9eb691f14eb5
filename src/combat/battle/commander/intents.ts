import { centreOf } from '../../../geometry/body';
import { contains } from '../../../geometry/polygon';
import { minBy } from '../../../geometry/statistics';
import type { TablePoint } from '../../../geometry/units';
import { distance2 } from '../../../geometry/vector';
import { bouncesOff } from '../../rules/armor';
import { bandLimits } from '../../rules/range';
import type { RangeBand, Side, Tier } from '../../rules/tables';
import { isCarrying } from '../actions/interaction';
import { moveOf } from '../actions/movement';
import { recoveryProblem } from '../actions/recovery';
import type { BattleEvent } from '../events';
import { ahead, extentOf, headingTo, isOnIsland, topOf } from '../field';
import { weaponsOf } from '../gear';
import { partChoices } from '../queries/choices';
import { gapOf, gapToSpot, hasVariant, isSteered, reachFor, standingUnits, teamOf } from '../queries/lookup';
import { gearName, the } from '../queries/words';
import type { Battle, Command, Unit } from '../state';
import { ACTIONS_PER_UNIT, type OrderKind } from '../tables';
import { goalsFor, isAtGoal } from '../turns/goals';

// What each of the commander's six orders wants of a unit (R38). planner.ts turns that into events.

export interface CommanderView {
  readonly battle: Battle;
  readonly unit: Unit;
  readonly command: Command;
  readonly actionsLeft: number;
  /** Nearest first, less those that the players cannot see. */
  readonly enemies: readonly Unit[];
}

export interface Intent {
  /** Where to go first. */
  readonly goal?: TablePoint;
  /** What to do there, or here. */
  readonly deed?: { readonly phrase: string; readonly event: BattleEvent };
  /** Whom it may shoot. */
  readonly targets: readonly Unit[];
  /** Whom it would rather shoot. */
  readonly prize?: readonly Unit[];
  /** `never`: it runs with all its actions. `last`: it keeps one to shoot. `sure`: it also stops for a Sure shot. */
  readonly stopsToShoot: 'never' | 'last' | 'sure';
}

const FLANKS: readonly (readonly [Side, number])[] = [
  ['front', 0],
  ['left', 90],
  ['back', 180],
  ['right', -90],
];
/** It stops at this share of its reach or band, so that a toy put down roughly is still inside. */
const STOPPING_SHARE = 0.6;

const bandCm = ({ battle, unit }: CommanderView, band: RangeBand): number =>
  bandLimits(unit.size, battle.options.micro).find((limit) => limit.band === band)?.limitCm ?? 0;

const hasBegun = ({ actionsLeft }: CommanderView): boolean => actionsLeft < ACTIONS_PER_UNIT;

/** The spot `gapCm` off the other's edge, along a heading from its centre. */
const spotBy = (unit: Unit, other: Unit, headingDeg: number, gapCm: number): TablePoint =>
  ahead(other.at, headingDeg, extentOf(other.shape, headingDeg - other.facingDeg) + gapCm + extentOf(unit.shape, 0));

function softFlanks(unit: Unit, enemy: Unit): (readonly [Side, number])[] {
  const tier = Math.max(0, ...weaponsOf(unit).map((weapon) => weapon.tier ?? 0)) as Tier;
  return FLANKS.filter(([side]) => !bouncesOff(tier, enemy.profile, side));
}

const nearestSpot = (unit: Unit, spots: readonly TablePoint[]): TablePoint | undefined =>
  minBy(spots, (spot) => distance2(unit.at, spot));

const stay = (targets: readonly Unit[]): Intent => ({ targets, stopsToShoot: 'sure' });

/** Closes on the first quarry that it can hurt, from a side that it can hurt. */
function assault(scene: CommanderView, quarries: readonly Unit[]): Intent {
  const { battle, unit } = scene;
  const quarry = [...quarries, ...scene.enemies].find((enemy) => softFlanks(unit, enemy).length > 0);
  if (!quarry) return stay(scene.enemies);
  const flanks = softFlanks(unit, quarry);
  const headings =
    flanks.length === FLANKS.length
      ? [headingTo(quarry.at, unit.at)]
      : flanks.map(([, turn]) => quarry.facingDeg + turn);
  const spots = headings.map((heading) => spotBy(unit, quarry, heading, reachFor(battle, unit) * STOPPING_SHARE));
  return { goal: nearestSpot(unit, spots), targets: [quarry], stopsToShoot: 'sure' };
}

/** Runs until the spot is well within reach. */
function runTo({ battle, unit }: CommanderView, spot: TablePoint): Intent {
  const shortCm = spot.z > unit.at.z ? 0 : reachFor(battle, unit) * STOPPING_SHARE;
  return { goal: ahead(spot, headingTo(spot, unit.at), shortCm), targets: [], stopsToShoot: 'never' };
}

const nearestTo = ({ enemies }: CommanderView, spot: TablePoint): Unit[] =>
  enemies.toSorted((a, b) => distance2(a.at, spot) - distance2(b.at, spot));

function runHome(scene: CommanderView): Intent {
  const { battle, unit } = scene;
  const goal = minBy(goalsFor(battle, unit), ({ at }) => distance2(unit.at, at));
  if (!goal) return assault(scene, nearestTo(scene, battle.goals[0].at));
  return isAtGoal(battle, unit, goal) ? stay(nearestTo(scene, goal.at)) : runTo(scene, goal.at);
}

function haul(scene: CommanderView): Intent {
  const { battle, unit, enemies } = scene;
  if (isCarrying(battle, unit)) return runHome(scene);
  const free = battle.objects.filter(({ carrier, deliveredBy }) => carrier === undefined && deliveredBy === undefined);
  const object = goalsFor(battle, unit).length > 0 ? minBy(free, ({ at }) => distance2(unit.at, at)) : undefined;
  if (!object)
    return assault(
      scene,
      enemies.filter((enemy) => isCarrying(battle, enemy)),
    );
  const gapCm = gapToSpot(battle, unit, object.at);
  if (gapCm > reachFor(battle, unit)) return runTo(scene, object.at);
  const event = { type: 'grab', unit: unit.id, object: object.id, gapCm } as const;
  return { ...stay([]), deed: { phrase: `pick up ${the(object)}`, event } };
}

function objective(scene: CommanderView): Intent {
  const { battle, unit, enemies } = scene;
  const { mission } = battle.setup;
  switch (mission.kind) {
    case 'wipeOut':
      return assault(scene, enemies);
    case 'leader':
      return assault(
        scene,
        enemies.filter(({ id }) => mission.leaders.includes(id)),
      );
    case 'nemesis':
    case 'guard':
    case 'escort': {
      if (unit.role === 'escort') return runHome(scene);
      const prize = battle.units.find(({ id }) => id === mission.unit) ?? unit;
      return assault(scene, nearestTo(scene, prize.at));
    }
    case 'delivery':
    case 'assembly':
      return haul(scene);
    case 'race':
    case 'breakthrough':
    case 'hold':
      return runHome(scene);
  }
}

function nearestIsland({ battle, unit }: CommanderView): TablePoint | undefined {
  if (!hasVariant(battle, 'lava') || isOnIsland(battle.terrain, unit.body)) return undefined;
  return nearestSpot(
    unit,
    battle.terrain.filter(({ kind }) => kind !== 'wall').map(({ body }) => centreOf(body)),
  );
}

/** Out of the lava, behind a wall or a hill, or one move back from an enemy who is in range. */
function shelter(scene: CommanderView): Intent {
  const { battle, unit, enemies } = scene;
  const [threat] = enemies;
  const hiding = { targets: [], stopsToShoot: 'never' } as const;
  const island = nearestIsland(scene);
  if (island || !threat || hasBegun(scene)) return { ...hiding, goal: island };
  const { allowedCm } = moveOf(battle, unit);
  const behindWalls = battle.terrain
    .filter(({ kind, body }) => kind !== 'island' && topOf(body) >= unit.shape.heightCm)
    .map(({ body }) => {
      const awayDeg = headingTo(threat.at, centreOf(body));
      const centre = centreOf(body);
      const depthCm = Math.max(...body.footprint.map((corner) => distance2(corner, centre)));
      return ahead(centre, awayDeg, depthCm + 2 * extentOf(unit.shape, 0));
    })
    .filter((spot) => distance2(unit.at, spot) <= allowedCm * ACTIONS_PER_UNIT);
  if (behindWalls.length > 0) return { ...hiding, goal: nearestSpot(unit, behindWalls) };
  if (gapOf(battle, unit, threat) > bandCm({ ...scene, unit: threat }, 'far')) return hiding;
  return { ...hiding, goal: ahead(unit.at, headingTo(threat.at, unit.at), allowedCm) };
}

function recover(scene: CommanderView): Intent {
  const { battle, unit } = scene;
  const square = hasBegun(scene) ? undefined : unit.crossedOff.at(-1);
  if (square && !recoveryProblem(battle, unit, square, 0)) {
    const event = { type: 'restore', unit: unit.id, part: square.id } as const;
    return { ...stay([]), deed: { phrase: `restore its ${gearName(square)}`, event } };
  }
  const found = partChoices(battle, unit.id).find(({ problem }) => problem === null || problem.reason === 'range');
  if (!found) return shelter(scene);
  if (found.problem) return runTo(scene, found.part.at);
  return { ...stay([]), deed: { phrase: `try to pick up the ${gearName(found.part)}`, event: found.event } };
}

/** Up a hill that two moves reach, or else round to the nearest enemy's flank or back. */
function reposition(scene: CommanderView): Intent {
  const { battle, unit, enemies } = scene;
  const [enemy] = enemies;
  if (hasBegun(scene) || !enemy) return stay(enemies);
  const hills = battle.terrain
    .filter(({ kind, body }) => kind === 'hill' && !contains(body.footprint, unit.at))
    .map(({ body }) => centreOf(body))
    .filter((top) => distance2(unit.at, top) <= 2 * moveOf(battle, unit).allowedCm);
  const soft = softFlanks(unit, enemy);
  const flanks = (soft.length > 0 ? soft : FLANKS)
    .filter(([side]) => side !== 'front' || soft.length === 1)
    .map(([, turn]) => spotBy(unit, enemy, enemy.facingDeg + turn, bandCm(scene, 'medium') * STOPPING_SHARE));
  const goal = nearestIsland(scene) ?? nearestSpot(unit, hills.length > 0 ? hills : flanks);
  return { goal, targets: enemies, stopsToShoot: 'last' };
}

/** Joins the nearest ally; beside one, or alone, it closes no further than long range. */
function support(scene: CommanderView): Intent {
  const { battle, unit, enemies } = scene;
  const friends = standingUnits(battle).filter(
    (other) => other.id !== unit.id && teamOf(battle, other) === teamOf(battle, unit),
  );
  const friend = minBy(friends, (other) => gapOf(battle, unit, other));
  const keepOff = (other: Unit | undefined, gapCm: number): TablePoint | undefined =>
    other && gapOf(battle, unit, other) > gapCm
      ? spotBy(unit, other, headingTo(other.at, unit.at), gapCm * STOPPING_SHARE)
      : undefined;
  const goal = keepOff(friend, bandCm(scene, 'medium')) ?? keepOff(enemies[0], bandCm(scene, 'long'));
  return { goal, targets: enemies, stopsToShoot: 'last' };
}

function chaos(scene: CommanderView): Intent {
  const { battle, unit, command, enemies } = scene;
  if (hasBegun(scene)) return stay(enemies);
  const { northDeg: north } = battle.setup;
  const toward = enemies.length > 0 ? headingTo(unit.at, enemies[0].at) : unit.facingDeg;
  const headings = { north, east: north - 90, south: north + 180, west: north + 90, toward, away: toward + 180 };
  const goal = ahead(unit.at, headings[command.heading ?? 'toward'], moveOf(battle, unit).allowedCm);
  return { goal, targets: enemies, stopsToShoot: 'last' };
}

const INTENTS: Readonly<Record<OrderKind, (scene: CommanderView) => Intent>> = {
  charge: (scene) =>
    assault(
      scene,
      scene.enemies.filter(({ role }) => role !== 'installation'),
    ),
  objective,
  recover,
  reposition,
  support,
  chaos,
};

/** Whatever its order, a figure first takes the seat of an idle machine that one move reaches (R33). */
function boarding({ battle, unit }: CommanderView): Intent | null {
  if (unit.size !== 'figure' || unit.role !== 'fighter') return null;
  const idle = standingUnits(battle).filter((other) => other.army === unit.army && !isSteered(battle, other));
  const machine = minBy(idle, (other) => gapOf(battle, unit, other));
  const gapCm = machine && gapOf(battle, unit, machine);
  if (!machine || gapCm === undefined || gapCm > moveOf(battle, unit).allowedCm) return null;
  const reachCm = reachFor(battle, unit);
  if (gapCm > reachCm)
    return { ...stay([]), goal: spotBy(unit, machine, headingTo(machine.at, unit.at), reachCm * STOPPING_SHARE) };
  const event = { type: 'board', unit: unit.id, machine: machine.id, gapCm } as const;
  return { ...stay([]), deed: { phrase: `climb aboard ${the(machine)}`, event } };
}

/** An order that leaves the choice of target open takes the mission's, when there is a shot at it. */
export function intentOf(scene: CommanderView): Intent {
  const { mission } = scene.battle.setup;
  const intent = boarding(scene) ?? INTENTS[scene.command.order](scene);
  const prize = 'unit' in mission ? scene.enemies.filter(({ id }) => id === mission.unit) : [];
  return prize.length > 0 && intent.targets.length > 0 && scene.command.order !== 'charge'
    ? { ...intent, prize }
    : intent;
}
