import { type Cm, cm } from '../../../geometry/units';
import { type AttackVerdict, checkAttack } from '../../rules/attack';
import { type UnitProfile, unitProfile, weaponProfile } from '../../rules/profile';
import { checkRam } from '../../rules/ram';
import { bandLimits, scaled } from '../../rules/range';
import type { StrikeOutcome } from '../../rules/strike';
import type { Side } from '../../rules/tables';
import { bearingOf } from '../field';
import { isSlamOrRam, type KnownWeapon } from '../gear';
import { armyOf, hasGear, reachFor } from '../queries/lookup';
import { inCm, the } from '../queries/words';
import { type RuleRefusal, refusal } from '../refusal';
import type { Battle, Unit } from '../state';

/** One attack, as the battle puts it to the rules' checks. */
interface AttackLine {
  readonly attacker: Unit;
  readonly weapon: KnownWeapon;
  /** Null for a loose part (R29). */
  readonly target: Unit | null;
  readonly gapCm: number;
  readonly side: Side;
  readonly aimDeg: number;
  readonly thrown?: boolean;
  readonly overrule?: boolean;
}

export interface ShotVerdict
  extends StrikeOutcome,
    Pick<AttackVerdict, 'band' | 'modifiers' | 'attacksPerAction' | 'blastRadiusCm'> {
  /** Why it cannot be tried. */
  readonly problem: RuleRefusal | null;
}

/** A loose part has no armor (U23). */
const BARE: UnitProfile = unitProfile('figure');

/** The furthest that a weapon strikes; not for a ram, which goes as far as a move. */
export function rangeOf(battle: Battle, attacker: Unit, weapon: KnownWeapon, thrown = false): Cm {
  if (weapon.melee && !thrown) return reachFor(battle, attacker);
  const { micro } = battle.options;
  const bands = bandLimits(attacker.size, micro).filter(({ band }) => band !== 'far' || battle.setup.weather !== 'fog');
  const furthest = Math.max(...bands.map(({ limitCm }) => limitCm));
  return cm(Math.min(furthest, scaled(weapon.rangeCm ?? Number.POSITIVE_INFINITY, micro)));
}

const tooFar = ({ weapon }: AttackLine, rangeCm: number): RuleRefusal =>
  refusal('range', `Too far for the ${weapon.name}: get within ${inCm(rangeCm)}.`);

function judgeRam(battle: Battle, shot: AttackLine): ShotVerdict {
  const { attacker, weapon, target, side, overrule } = shot;
  const verdict = checkRam(
    {
      distanceCm: overrule ? 0 : shot.gapCm,
      attacker: attacker.profile,
      target: target?.profile ?? BARE,
      side,
      slam: overrule === true || weapon.kind === 'slam',
    },
    battle.options,
  );
  const { blocked, rangeCm } = verdict;
  const problems = {
    size: (): RuleRefusal => refusal('tooBig', `That is too big for ${the(attacker)} to ram: try a slam.`),
    propulsion: (): RuleRefusal => refusal('immobile', `${the(attacker)} is too broken to ram: try a slam.`),
    range: (): RuleRefusal => tooFar(shot, rangeCm),
  };
  const band = blocked === 'range' ? 'outOfRange' : 'melee';
  const problem = blocked && problems[blocked]();
  return { band, modifiers: [], attacksPerAction: 1, blastRadiusCm: cm(0), problem, ...verdict };
}

function judgeAttack(battle: Battle, shot: AttackLine): ShotVerdict {
  const { attacker, weapon, target, side, thrown = false, overrule } = shot;
  const rangeCm = rangeOf(battle, attacker, weapon, thrown);
  const beyond = overrule ? rangeCm : Number.POSITIVE_INFINITY;
  const attack = {
    distanceCm: shot.gapCm > rangeCm ? beyond : shot.gapCm,
    attacker: attacker.profile,
    weapon: weaponProfile(weapon.tier, {
      mount: weapon.mount,
      melee: weapon.melee && !thrown,
      scope: hasGear(attacker, 'scope'),
      blast: weapon.specials.includes('blast'),
      thrown,
    }),
    target: target?.profile ?? BARE,
    side,
    // A pet finds its own way, round corners too (R32).
    aimDeg: overrule || weapon.kind === 'pet' ? 0 : bearingOf(-shot.aimDeg, 0),
    openCockpitPilot: target?.aboard !== undefined,
    isHelped: armyOf(battle, attacker.army).isHelped,
  };
  const first = checkAttack(attack, battle.options);
  // Players who allow a far shot at a pilot roll as if with a scope, at the ladder's lowest step.
  const verdict =
    overrule && first.blocked === 'tooHard'
      ? checkAttack({ ...attack, weapon: { ...attack.weapon, scope: true } }, battle.options)
      : first;
  const problems = {
    range: (): RuleRefusal => tooFar(shot, rangeCm),
    arc: (): RuleRefusal => refusal('arc', `The ${weapon.name} only points forward: turn ${the(attacker)} first.`),
    tooHard: (): RuleRefusal =>
      refusal('tooHard', 'A pilot is too small to hit from so far: get closer, or use a scope.'),
  };
  return { problem: verdict.blocked && problems[verdict.blocked](), ...verdict };
}

/** An overruled shot counts as in range and in front. */
export const judgeShot = (battle: Battle, shot: AttackLine): ShotVerdict =>
  isSlamOrRam(shot.weapon) ? judgeRam(battle, shot) : judgeAttack(battle, shot);
