import { Dice } from '../../dice/generator';
import { openBattle } from '../battle/reducer';
import { createSetup } from '../battle/setup/create-setup';
import { unfairnessOf } from '../battle/setup/fairness';
import type { UnitDraft } from '../battle/setup/kits';
import type { ArmySetup } from '../battle/setup/setup';
import type { Battle } from '../battle/state';
import type { MissionKind } from '../battle/tables';
import { SIZES, type Size } from '../rules/tables';
import { both, campsOf, type Pair } from './camps';
import { draftOf, type RosterUnit } from './roster';
import type { Banner, StoryScene } from './scene';
import { lastScene, type Season } from './season';
import type { SheetRow } from './sheets';

// Who takes the field for each row of the Forces sheet (R45). In every pair the attacker comes first.

export const LATE_ROUND = 3;
const CHALLENGERS = 3;
/** Line-ups to try before a match is called unfair: one in four being fair, 24 miss once in a thousand. */
const DEALS = 24;

/** What a scene is cast from. */
export interface World {
  readonly season: Season | undefined;
  readonly roster: readonly RosterUnit[];
}

export type Casting = Pick<StoryScene, 'story' | 'forces' | 'attacker' | 'defender' | 'strength' | 'seed'>;

/** One unit of a line-up. A machine and its pilot count as one, and with no `unit` any toy of the size stands in. */
interface Crew {
  readonly size: Size;
  readonly unit?: RosterUnit;
  readonly pilot?: RosterUnit;
}

export type Fielded = UnitDraft & { readonly id: string };

export interface ForceLineup {
  readonly units: readonly Fielded[];
  /** `short` of toys for the row, or `unfair` by R5. */
  readonly trouble?: 'short' | 'unfair';
}

const needsPilot = (unit: RosterUnit): boolean =>
  unit.needsPilot && ![...unit.parts, ...unit.builtIn].some(({ kind }) => kind === 'antenna');

/** A machine that needs a pilot takes the last figure in line, or stays at home (R33). */
function crewsOf(units: readonly RosterUnit[]): Crew[] {
  const figures = units.filter(({ size }) => size === 'figure');
  const pilots = new Map(units.filter(needsPilot).map((machine) => [machine, figures.pop()]));
  return units
    .filter((unit) => (unit.size === 'figure' ? figures.includes(unit) : !pilots.has(unit) || pilots.get(unit)))
    .map((unit) => ({ size: unit.size, unit, pilot: pilots.get(unit) }));
}

const standIns = (count: number, size: Size = 'figure'): Crew[] => Array.from({ length: count }, () => ({ size }));

const rankOf = ({ size }: Crew): number => SIZES.indexOf(size);

function championAndChallengers([attackers, defenders]: Pair<Crew[]>, isOpen: Pair<boolean>): Pair<Crew[]> | null {
  const biggest = Math.max(...defenders.map(rankOf));
  const champion = isOpen[1] ? standIns(1, 'vehicle')[0] : defenders.find((crew) => rankOf(crew) === biggest);
  const smaller = attackers.filter((crew) => champion && rankOf(crew) < rankOf(champion));
  return champion && smaller.length >= CHALLENGERS ? [smaller.slice(0, CHALLENGERS), [champion]] : null;
}

/** Null if the toys cannot supply the row. A side with nobody to call on has as many stand-ins as it needs. */
function deal(camps: Pair<readonly RosterUnit[]>, row: SheetRow<'forces'>, strength: number): Pair<Crew[]> | null {
  const isOpen = both(camps, (units) => crewsOf(units).length === 0);
  const crews = both(camps, (units, side) => {
    if (isOpen[side]) return standIns(Math.max(strength + 1, CHALLENGERS));
    return crewsOf(row === 'figures' ? units.filter(({ size }) => size === 'figure') : units);
  });
  if (row === 'champion') return championAndChallengers(crews, isOpen);
  const extra = [Number(row === 'extraAttacker'), Number(row === 'extraDefender')];
  const fewest = row === 'latecomers' ? 2 : 1;
  const each = Math.min(Math.max(strength, fewest), crews[0].length - extra[0], crews[1].length - extra[1]);
  return each < fewest ? null : both(crews, (own, side) => own.slice(0, each + extra[side]));
}

function fielded(crews: readonly Crew[], army: string, row: SheetRow<'forces'>): Fielded[] {
  return crews.flatMap(({ size, unit, pilot }, index) => {
    const id = `${army}-${index + 1}`;
    const late = row === 'latecomers' && index === crews.length - 1 ? { arrivesInRound: LATE_ROUND } : {};
    const main = { ...(unit ? draftOf(unit, id, army) : { id, army, size }), ...late };
    return pilot ? [main, { ...draftOf(pilot, `${id}-pilot`, army), aboard: id, ...late }] : [main];
  });
}

export const armiesUnder = (banners: Pair<Banner>): ArmySetup[] =>
  banners.map(({ id, name }) => ({ id, name, team: id, player: 'human' }));

/** The line-up as a battle in the plainest layout, to ask the rules about. Null if a unit breaks a limit. */
export function trialOf(casting: Casting, units: readonly Fielded[], kind: MissionKind = 'wipeOut'): Battle | null {
  const opened = openBattle(
    createSetup({ armies: armiesUnder([casting.attacker, casting.defender]), units, mission: { kind } }),
  );
  return opened.ok ? opened.battle : null;
}

export const isFair = (battle: Battle | null): boolean => battle !== null && unfairnessOf(battle).length === 0;

/** New ground brings out those who missed the last scene, and any other story goes on with those who were in it. */
function inLine(units: readonly RosterUnit[], { story }: Casting, { season }: World): RosterUnit[] {
  const veterans = (season && lastScene(season))?.sides.flatMap((side) => side.units) ?? [];
  const waits = ({ id }: RosterUnit): number => Number(veterans.includes(id) === (story === 'newGround'));
  return units.toSorted((first, second) => waits(first) - waits(second));
}

/** The same for the same seed and roster. If the roster has shrunk since the roll, the sides are made equal. */
export function lineupOf(casting: Casting, world: World): ForceLineup {
  const { attacker, defender, forces, strength, seed } = casting;
  const camps = campsOf([attacker, defender], world.season, world.roster);
  const dice = new Dice(seed);
  let unfair: ForceLineup | undefined;
  for (let round = 0; round < DEALS; round++) {
    const shuffled = both(camps, (units) => dice.shuffled(units));
    const crews = deal(
      round < DEALS / 4 ? both(shuffled, (units) => inLine(units, casting, world)) : shuffled,
      forces,
      strength,
    );
    if (!crews) break;
    const units = [...fielded(crews[0], attacker.id, forces), ...fielded(crews[1], defender.id, forces)];
    if (isFair(trialOf(casting, units))) return { units };
    unfair ??= { units, trouble: 'unfair' };
  }
  return unfair ?? { ...lineupOf({ ...casting, forces: 'equal' }, world), trouble: 'short' };
}
