import { type Sight, sightOf } from '../../../geometry/sight-line';
import { type Cm, cm, type TablePoint } from '../../../geometry/units';
import { bouncesOff } from '../../rules/armor';
import { dieFacesOf } from '../../rules/chance';
import { SIDES, type Side } from '../../rules/tables';
import { aimOf } from '../actions/attack';
import { flightEnd, slideEnd } from '../actions/knockback';
import { judgeShot, type ShotVerdict } from '../actions/shot';
import { type SpecialAim, spreadOf } from '../actions/specials';
import type { Bystander, EventOf } from '../events';
import { headingTo, solidsOf } from '../field';
import { isSlamOrRam, type KnownWeapon, knownWeapon, type Weapon, weaponsOf } from '../gear';
import { reduce } from '../reducer';
import { attempt, type Result, type RuleRefusal } from '../refusal';
import { KITS } from '../setup/kits';
import type { Battle, Unit } from '../state';
import { aimAt, byId, fieldedUnit, gapOf, gapToSpot, hasVariant, sideFacing, unitOf } from './lookup';
import { capital, listed } from './words';

/** What the camera or the players say. Whatever is left out is read off the map. */
interface PreviewDistance {
  readonly gapCm?: number;
  readonly side?: Side;
  readonly aimDeg?: number;
}

interface AttackRequest extends PreviewDistance {
  readonly unit: string;
  readonly target: string;
  /** `bestWeapon` unless said. */
  readonly weapon?: string;
  readonly thrown?: boolean;
  readonly chainTo?: string;
  readonly overrule?: boolean;
}

interface Preview<Event> {
  /** Ready to play. */
  readonly event: Event;
  readonly weapon: KnownWeapon;
  readonly verdict: ShotVerdict;
  readonly dieFaces: readonly number[];
  /** "Long range, scope +1". */
  readonly why: string;
  /** Why the event would be refused now. */
  readonly problem: RuleRefusal | null;
  /** Where the part would land; null when none would fly. */
  readonly partTo: TablePoint | null;
}

interface AttackPreview extends Preview<EventOf<'attack'>> {
  /** "Bounces off heavy armor: try the back." The attack is allowed, but does nothing to its target. */
  readonly bounce: string | null;
  /** A wall on the map is in the way. The players judge whether the shot gets past (U8). */
  readonly sight: Sight;
  readonly slideTo: TablePoint | null;
  readonly bystanders: readonly Bystander[];
  readonly chainChoices: readonly Unit[];
}

export function readingOf(
  battle: Battle,
  attacker: Unit,
  target: Unit,
  given: PreviewDistance = {},
): Required<PreviewDistance> & { gapCm: Cm } {
  return {
    gapCm: cm(given.gapCm ?? gapOf(battle, attacker, target)),
    side: given.side ?? sideFacing(target, attacker),
    aimDeg: given.aimDeg ?? aimAt(attacker, target.at),
  };
}

/** What terrain hides of the target. Pierce goes through it (R30), and a pet goes round it (R32). Lobs are for the players to judge (U8). */
export const sightFrom = (battle: Battle, { attacker, weapon, target }: SpecialAim): Sight =>
  weapon.kind === 'pet' || weapon.specials.includes('pierce')
    ? 'clear'
    : sightOf(attacker.body, target.body, solidsOf(battle.terrain));

/**
 * The weapon that a player most likely means: the one that takes most parts on average, gear before a slam or ram, or
 * else the first. One of unknown tier counts as usual for the size. Undefined for an unarmed unit.
 */
export function bestWeapon(battle: Battle, request: AttackRequest): Weapon | undefined {
  const attacker = unitOf(battle, request.unit);
  const target = unitOf(battle, request.target);
  const reading = readingOf(battle, attacker, target, request);
  const worth = (weapon: Weapon): number => {
    const known = { ...weapon, tier: weapon.tier ?? KITS[attacker.size].usualTier };
    const { hitProbability, partsLost } = judgeShot(battle, { attacker, weapon: known, target, ...reading });
    return hitProbability * partsLost;
  };
  const weapons = weaponsOf(attacker);
  const isGear = ({ kind }: Weapon): boolean => kind === 'weapon' || kind === 'pet';
  const useful = weapons.filter((weapon) => worth(weapon) > 0 && (target.aboard === undefined || !isSlamOrRam(weapon)));
  return useful.toSorted((a, b) => Number(isGear(b)) - Number(isGear(a)) || worth(b) - worth(a))[0] ?? weapons[0];
}

function whyOf({ band, modifiers, attacksPerAction }: ShotVerdict): string {
  if (band === 'outOfRange') return 'Out of range';
  return [
    band === 'melee' ? 'Within reach' : capital(`${band} range`),
    ...modifiers.map(({ cause, steps }) => `${cause} ${steps > 0 ? '+1' : '−1'}`),
    ...(attacksPerAction > 1 ? ['two tries'] : []),
  ].join(', ');
}

function bounceText({ weapon, target }: SpecialAim, side: Side): string {
  const { superSides, armor } = target.profile;
  const plating = superSides.includes(side) ? 'super armor' : armor === 'armored' ? 'the armor' : `${armor} armor`;
  const soft = SIDES.filter((other) => other !== 'bottom' && !bouncesOff(weapon.tier, target.profile, other));
  return `Bounces off ${plating}: try ${soft.length > 0 ? `the ${listed(soft, 'or')}` : 'a stronger weapon'}.`;
}

function problemWith(battle: Battle, event: EventOf<'attack' | 'deny'>): RuleRefusal | null {
  const tried = reduce(battle, event);
  return tried.ok ? null : tried.refusal;
}

/**
 * All that the screen shows before an attack. It is refused when no reading could allow it, and with `tierUnknown`
 * until the players have described the weapon.
 */
export function previewAttack(battle: Battle, request: AttackRequest): Result<AttackPreview> {
  return attempt(() => {
    const { unit, target: targetId, thrown, overrule } = request;
    const parties = { unit, target: targetId, weapon: request.weapon ?? bestWeapon(battle, request)?.id ?? '', thrown };
    const aim = aimOf(battle, parties);
    const { attacker, weapon, target } = aim;
    const reading = readingOf(battle, attacker, target, request);
    const verdict = judgeShot(battle, { ...aim, ...reading, overrule });
    const { bystanders, chainChoices } = spreadOf(battle, aim, request.chainTo);
    const event = { type: 'attack', ...parties, ...reading, bystanders, overrule } as const;
    const headingDeg = headingTo(attacker.at, target.at);
    const hurts = verdict.partsLost > 0;
    const sheds = hurts && target.parts.length > 0 && !hasVariant(battle, 'paper');
    return {
      event,
      weapon,
      verdict,
      dieFaces: dieFacesOf(verdict.chance),
      why: whyOf(verdict),
      problem: problemWith(battle, event),
      bounce: verdict.bounces ? bounceText(aim, reading.side) : null,
      sight: sightFrom(battle, aim),
      slideTo: hurts ? slideEnd(battle, target, headingDeg, verdict.knockbackCm) : null,
      partTo: sheds ? flightEnd(battle, target.at, headingDeg, verdict.partFlightCm) : null,
      bystanders,
      chainChoices,
    };
  });
}

interface DenyRequest extends Omit<PreviewDistance, 'side'> {
  readonly unit: string;
  readonly part: string;
  /** The unit's first unless said. */
  readonly weapon?: string;
  readonly overrule?: boolean;
}

type DenyPreview = Preview<EventOf<'deny'>>;

/** The same for a shot at a loose part (R29). */
export function previewDeny(battle: Battle, request: DenyRequest): Result<DenyPreview> {
  return attempt(() => {
    const { unit, part, overrule } = request;
    const attacker = fieldedUnit(battle, unit);
    const { at } = byId(battle.loose, part, 'loose part');
    const weapon = knownWeapon(attacker, request.weapon ?? weaponsOf(attacker)[0]?.id ?? '');
    const gapCm = cm(request.gapCm ?? gapToSpot(battle, attacker, at));
    const aimDeg = request.aimDeg ?? aimAt(attacker, at);
    const event = { type: 'deny', unit, part, weapon: weapon.id, gapCm, aimDeg, overrule } as const;
    const verdict = judgeShot(battle, { ...event, attacker, weapon, target: null, side: 'front' });
    const partTo = verdict.problem ? null : flightEnd(battle, at, headingTo(attacker.at, at), verdict.partFlightCm);
    const dieFaces = dieFacesOf(verdict.chance);
    return { event, weapon, verdict, dieFaces, why: whyOf(verdict), problem: problemWith(battle, event), partTo };
  });
}
