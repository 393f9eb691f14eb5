import { onGround } from '../battle/field';
import { crewOf, standingUnits, unitOf } from '../battle/queries/lookup';
import type { Unit } from '../battle/state';
import { type Chronicle, type ChronicledStrike, hitsOnEnemies, isOnWeakSide, recoveriesOf } from './chronicle';
import type { Honor } from './entry';
import type { SheetRow } from './sheets';

const PARTS_TO_RECOVER = 2;
/** Measured heights are no better than this, so units within it share the highest ground, and the floor is none. */
const LEVEL_CM = 1;

function menders(chronicle: Chronicle): Unit[] {
  const units = recoveriesOf(chronicle).flatMap(({ unit }) => (unit ? [unitOf(chronicle.end, unit)] : []));
  return units.filter((unit) => units.filter(({ army }) => army === unit.army).length >= PARTS_TO_RECOVER);
}

/** An army that gave in did not bring everybody through. */
function unbroken({ beats, end }: Chronicle): Unit[] {
  const fallen = beats.flatMap(({ kind, unit }) => (kind === 'destroyed' && unit ? [unitOf(end, unit)] : []));
  const isWhole = (army: string): boolean => !fallen.some((unit) => unit.army === army && unit.role === 'fighter');
  return end.armies.flatMap(({ id, out }) => (isWhole(id) && !out ? end.units.filter(({ army }) => army === id) : []));
}

/** A jet counts the ground beneath it, and a rider its machine's. */
function highest({ end }: Chronicle): Unit[] {
  const groundOf = ({ jet, at }: Unit): number => (jet ? onGround(end.terrain, at, at.z).z : at.z);
  const units = standingUnits(end).filter((unit) => unit.role === 'fighter' && groundOf(unit) > LEVEL_CM);
  const top = Math.max(...units.map(groundOf));
  return units.filter((unit) => groundOf(unit) >= top - LEVEL_CM).flatMap((unit) => crewOf(end, unit));
}

const attackersOf = (hits: readonly ChronicledStrike[]): Unit[] => hits.map(({ attacker }) => attacker);

const EARNERS: Readonly<Record<SheetRow<'objective'>, (chronicle: Chronicle) => Unit[]>> = {
  firstHit: (chronicle) => attackersOf(hitsOnEnemies(chronicle).slice(0, 1)),
  recoverTwo: menders,
  loseNobody: unbroken,
  longShot: (chronicle) => attackersOf(hitsOnEnemies(chronicle).filter(({ chance }) => chance === 'longShot')),
  weakSide: (chronicle) => attackersOf(hitsOnEnemies(chronicle).filter(isOnWeakSide)),
  highGround: highest,
};

/** One for each army that met the side objective, whoever won (U29). */
export function honorsOf(chronicle: Chronicle, objective: SheetRow<'objective'>): Honor[] {
  const earners = EARNERS[objective](chronicle);
  return chronicle.end.armies.flatMap(({ id: army }) => {
    const own = earners.filter((unit) => unit.army === army);
    const fighters = [...new Set(own.filter(({ role }) => role === 'fighter').map(({ id }) => id))];
    return own.length > 0 ? [{ objective, army, fighters }] : [];
  });
}
