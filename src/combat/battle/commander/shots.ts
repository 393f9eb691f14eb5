import { isImmobile } from '../../rules/move';
import { attackPhrase } from '../actions/attack';
import { judgeShot, rangeOf, type ShotVerdict } from '../actions/shot';
import { type SpecialAim, spreadOf } from '../actions/specials';
import type { BattleEvent } from '../events';
import { headingTo } from '../field';
import { isKnown, isSlamOrRam, weaponsOf } from '../gear';
import { crewOf, isSheltered, riderOf, teamOf, unitOf } from '../queries/lookup';
import { readingOf, sightFrom } from '../queries/preview';
import { the } from '../queries/words';
import type { Battle, Unit } from '../state';

export interface PlannedShot {
  readonly target: Unit;
  /** That it lands. */
  readonly odds: number;
  readonly isSure: boolean;
  /** "shoot the knight with its cannon". */
  readonly phrase: string;
  /** The attack, after a turn on the spot if its weapon needs one. */
  readonly events: readonly BattleEvent[];
}

interface Sights {
  readonly unit: Unit;
  readonly targets: readonly Unit[];
  readonly actionsLeft: number;
  /** Whether friends may be caught by a blast, pierce or chain. */
  readonly isReckless: boolean;
  /** Riders that the players cannot see. */
  readonly barred: readonly string[];
}

interface ShotOption {
  readonly aim: SpecialAim;
  readonly reading: ReturnType<typeof readingOf>;
  readonly odds: number;
  readonly isSure: boolean;
  readonly mustTurn: boolean;
}

function optionsAgainst(battle: Battle, attacker: Unit, target: Unit, mayTurn: boolean): ShotOption[] {
  const seen = readingOf(battle, attacker, target);
  return weaponsOf(attacker)
    .filter(isKnown)
    .filter((weapon) => target.aboard === undefined || !isSlamOrRam(weapon))
    .filter((weapon) => weapon.kind === 'ram' || seen.gapCm <= rangeOf(battle, attacker, weapon))
    .flatMap((weapon) => {
      const aim = { attacker, weapon, target };
      const judge = ({ gapCm, side, aimDeg }: ShotOption['reading']): ShotVerdict =>
        judgeShot(battle, { attacker, weapon, target, gapCm, side, aimDeg });
      const asItStands = judge(seen);
      const mustTurn = mayTurn && asItStands.problem?.reason === 'arc';
      const reading = mustTurn ? { ...seen, aimDeg: 0 } : seen;
      const { hitProbability: odds, chance } = mustTurn ? judge(reading) : asItStands;
      return odds > 0 && sightFrom(battle, aim) !== 'blocked'
        ? [{ aim, reading, odds, isSure: chance === 'sure', mustTurn }]
        : [];
    });
}

function planned(battle: Battle, { aim, reading, odds, isSure, mustTurn }: ShotOption): PlannedShot {
  const { attacker, weapon, target } = aim;
  const parties = { unit: attacker.id, weapon: weapon.id, target: target.id };
  const attack: BattleEvent = { type: 'attack', ...parties, ...reading, bystanders: spreadOf(battle, aim).bystanders };
  const turn: BattleEvent = { type: 'turn', unit: attacker.id, facingDeg: headingTo(attacker.at, target.at) };
  const hasSeveral = weapon.kind === 'weapon' && weaponsOf(attacker).filter(({ kind }) => kind === 'weapon').length > 1;
  const phrase = [
    mustTurn ? 'turn and ' : '',
    attacker.aboard === undefined ? '' : `let ${the(attacker)} `,
    attackPhrase(aim, 'order'),
    hasSeveral ? ` with its ${weapon.name}` : '',
  ].join('');
  return { target, odds, isSure, phrase, events: mustTurn ? [turn, attack] : [attack] };
}

/** The shot with the best odds (R38); among equals, one that needs no turn, then the unit's first weapon. */
export function bestShot(
  battle: Battle,
  { unit, targets, actionsLeft, isReckless, barred }: Sights,
): PlannedShot | null {
  const isExposed = (member: Unit | undefined): member is Unit => member !== undefined && !isSheltered(battle, member);
  const marks = targets.flatMap((target) => [target, riderOf(battle, target)]).filter(isExposed);
  const canTurn = actionsLeft > 1 && !isImmobile(unit.profile);
  const sparesFriends = ({ aim }: ShotOption): boolean =>
    spreadOf(battle, aim).bystanders.every(
      (struck) => teamOf(battle, unitOf(battle, struck.unit)) !== teamOf(battle, unit),
    );
  const best = crewOf(battle, unit)
    .filter(isExposed)
    .flatMap((attacker) =>
      marks
        .filter(({ id }) => !barred.includes(id))
        .flatMap((target) => optionsAgainst(battle, attacker, target, canTurn && attacker.id === unit.id)),
    )
    .toSorted((a, b) => b.odds - a.odds || Number(a.mustTurn) - Number(b.mustTurn))
    .find((option) => isReckless || sparesFriends(option));
  return best ? planned(battle, best) : null;
}
