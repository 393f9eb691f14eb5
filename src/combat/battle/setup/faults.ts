import { isOverloaded, mayOverload } from '../../rules/damage';
import { isMachine } from '../../rules/profile';
import { SIZE_TABLE, type Size, TIER_TABLE } from '../../rules/tables';
import { BODILY_ATTACKS } from '../gear';
import { gearOf } from '../queries/lookup';
import { capital, gearName, listed, the } from '../queries/words';
import { FEWEST_ARMIES, MOST_ARMIES } from '../tables';
import type { Gear, Setup, UnitSetup } from './setup';

// Where a set-up breaks the rules, as sentences that name the toy and the limit.

/** The sentences whose condition holds. */
const faults = (...checks: readonly (readonly [boolean, string])[]): string[] =>
  checks.filter(([isFault]) => isFault).map(([, sentence]) => capital(sentence));

/** R23 and R30. */
export function gearFaults(gear: Gear, size: Size, owner: string): string[] {
  const { tier, specials = [] } = gear;
  const label = `${owner}'s ${gearName(gear)}`;
  const { heaviestTier } = SIZE_TABLE[size];
  const { mostSpecials } = TIER_TABLE[tier ?? heaviestTier];
  return faults(
    [(tier ?? 1) > heaviestTier, `${label} is tier ${tier}, but a ${size} carries up to tier ${heaviestTier}.`],
    [specials.length > mostSpecials, `${label} has too many specials: its tier allows ${mostSpecials || 'none'}.`],
    [new Set(specials).size < specials.length, `${label} has the same special twice.`],
    [gear.kind === 'gadget' && gear.ability === undefined, `${label} needs an ability.`],
  );
}

/** A built-in weapon outlasts every hit, so it is no part (R10). */
export const partFaults = (part: Gear, size: Size, owner: string): string[] => [
  ...gearFaults(part, size, owner),
  ...faults([part.mount === 'builtIn', `${owner}'s ${gearName(part)} is built in, so it is not one of its parts.`]),
];

/** R9, R12, R26, U12, U18 and U20. */
export function unitFaults(unit: UnitSetup): string[] {
  const { size, parts, superSides } = unit;
  const { partLimit, armors, mostSuperSides } = SIZE_TABLE[size];
  const name = the(unit);
  const isFigure = !isMachine(size);
  return [
    ...faults(
      [
        isOverloaded(size, parts.length) && !mayOverload(size),
        `${name} has ${parts.length} parts, but a ${size} holds ${partLimit}.`,
      ],
      [isFigure && unit.armor !== 'unarmored', `${name} is a figure: it is armored by wearing an armor part.`],
      [!isFigure && !armors.includes(unit.armor), `${name} is a ${size}, so its armor is ${listed(armors, 'or')}.`],
      [
        new Set(superSides).size > mostSuperSides,
        `${name} has too many super sides: a ${size} may have ${mostSuperSides || 'none'}.`,
      ],
      [isFigure && unit.jet, `${name} is a figure, and only machines are jets.`],
      [isFigure && (unit.needsPilot || unit.seat !== 'saddle'), `${name} is a figure, so it has no pilot or cockpit.`],
    ),
    ...parts.flatMap((part) => partFaults(part, size, name)),
    ...unit.builtIn.flatMap((gear) => gearFaults(gear, size, name)),
  ];
}

export function idFaults(things: readonly { readonly id: string }[]): string[] {
  const ids = [...BODILY_ATTACKS, ...things.map(({ id }) => id)];
  return ids.filter((id, index) => ids.indexOf(id) < index).map((id) => `The id "${id}" is taken: choose another.`);
}

function seatFaults({ units }: Setup, rider: UnitSetup): string[] {
  if (rider.aboard === undefined) return [];
  const machine = units.find(({ id }) => id === rider.aboard);
  const isRideable = machine !== undefined && isMachine(machine.size) && machine.army === rider.army;
  return faults(
    [isMachine(rider.size), `${the(rider)} is a ${rider.size}, and only figures ride.`],
    [!isRideable, `${the(rider)} rides "${rider.aboard}", which is not a machine of its own side.`],
    [isRideable && machine.arrivesInRound !== rider.arrivesInRound, `${the(rider)} must arrive with its machine.`],
    [units.find(({ aboard }) => aboard === rider.aboard) !== rider, `${the(rider)}'s seat is taken.`],
  );
}

/** R33. A machine's pilot is a toy of the same side, and needs no pilot itself. */
const isAwake = (unit: UnitSetup): boolean => !unit.needsPilot || gearOf(unit).some(({ kind }) => kind === 'antenna');

const installationOf = ({ mission }: Setup): string | undefined =>
  mission.kind === 'guard' ? mission.unit : undefined;

/** R37 and R39. */
function armyFaults(setup: Setup): string[] {
  const { armies, goals, variants } = setup;
  const units = setup.units.filter(({ id }) => id !== installationOf(setup));
  const isStray = ({ army }: { readonly army?: string }): boolean =>
    army !== undefined && !armies.some(({ id }) => id === army);
  const machines = variants.includes('figures') ? units.filter(({ size }) => isMachine(size)) : [];
  return [
    ...faults(
      [
        armies.length < FEWEST_ARMIES || armies.length > MOST_ARMIES,
        `A battle has ${FEWEST_ARMIES} to ${MOST_ARMIES} sides, not ${armies.length}.`,
      ],
      [new Set(armies.map(({ team }) => team)).size === 1, 'Everybody is on one team: somebody must be the enemy.'],
      [machines.length > 0, `Only figures fight in this variant: leave out ${listed(machines.map(the))}.`],
    ),
    ...idFaults(armies),
    ...armies.filter(({ id }) => !units.some(({ army }) => army === id)).map(({ name }) => `Give ${name} a toy.`),
    ...armies
      .filter(
        ({ id }) => units.some(({ army }) => army === id) && !units.some((unit) => unit.army === id && isAwake(unit)),
      )
      .map(({ name }) => `${name} cannot fight with only empty machines: give one a pilot or an antenna.`),
    ...[...setup.units, ...goals].filter(isStray).map(({ army }) => `There is no side called "${army}".`),
  ];
}

function missionFaults({ mission, units, goals, objects, armies }: Setup): string[] {
  const named = mission.kind === 'leader' ? mission.leaders : 'unit' in mission ? [mission.unit] : [];
  const isHaul = mission.kind === 'delivery' || mission.kind === 'assembly';
  const needsGoal = isHaul || ['escort', 'race', 'breakthrough', 'hold'].includes(mission.kind);
  const teamOf = (army: string | undefined): string | undefined => armies.find(({ id }) => id === army)?.team;
  const hasGoal = (team: string | undefined): boolean =>
    goals.some(({ army }) => army === undefined || teamOf(army) === team);
  const escorted = mission.kind === 'escort' ? units.find(({ id }) => id === mission.unit) : undefined;
  const hasWard = mission.kind === 'guard' || mission.kind === 'escort';
  const isWardLate = hasWard && units.some(({ id, arrivesInRound }) => id === mission.unit && arrivesInRound);
  return [
    ...named.filter((id) => !units.some((unit) => unit.id === id)).map((id) => `The mission's toy "${id}" is missing.`),
    ...faults(
      [isWardLate, 'What is guarded or escorted must be there from the start.'],
      [needsGoal && goals.length === 0, 'This mission needs a goal.'],
      [isHaul && objects.length === 0, 'This mission needs something to carry.'],
      [!isHaul && objects.length > 0, 'Only a delivery or an assembly has objects to carry.'],
      [escorted !== undefined && !hasGoal(teamOf(escorted.army)), 'The escort needs a goal of its own side.'],
      [
        mission.kind === 'breakthrough' && armies.every(({ team }) => hasGoal(team)),
        'A breakthrough needs a side with no goal, to blockade.',
      ],
    ),
  ];
}

/** Empty when the battle can be opened. Fairness is checked as it starts. */
export function setupFaults(setup: Setup): string[] {
  const { units, terrain, goals, objects } = setup;
  return [
    ...armyFaults(setup),
    ...idFaults([...units, ...units.flatMap(gearOf), ...terrain, ...goals, ...objects]),
    ...units.flatMap((unit) => [...unitFaults(unit), ...seatFaults(setup, unit)]),
    ...missionFaults(setup),
  ];
}
