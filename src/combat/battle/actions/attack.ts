import { gapBetween } from '../../../geometry/body';
import { cm } from '../../../geometry/units';
import { distance2 } from '../../../geometry/vector';
import { outcomeOf, partFlightOf, type StrikeOutcome } from '../../rules/strike';
import { PARTS_PER_THROW, type Step, TIER_TABLE, type Tier } from '../../rules/tables';
import { doNext, placeUnit, rollTask, tell } from '../draft';
import type { Bystander, EventOf } from '../events';
import { ahead, freeRun, headingTo, isAloft, onGround } from '../field';
import { isSlamOrRam, isThrowable, type KnownWeapon, knownWeapon } from '../gear';
import { byId, crewOf, fieldedUnit, hasVariant, isSheltered, teamOf } from '../queries/lookup';
import { gearName, the } from '../queries/words';
import { heed, refusal, refuse } from '../refusal';
import type { Battle, Draft, Task, Unit } from '../state';
import { isControlled, spendAction } from '../turns/activation';
import { detach } from './damage';
import { judgeShot } from './shot';
import { type SpecialAim, sourceOf, spreadOf } from './specials';

/** What all the victims of one attack or aura share. */
interface Volley {
  readonly attacker: Unit;
  readonly tier: Tier;
  readonly chance: Step;
  readonly partsPerHit: number;
}

function blowTask({ attacker, tier, chance }: Volley, source: Unit, target: Unit, outcome: StrikeOutcome): Task {
  const { side, knockbackCm, partFlightCm } = outcome;
  const parties = { attacker: attacker.id, target: target.id, side };
  if (outcome.bounces) return { kind: 'bounce', ...parties };
  const blow = {
    ...parties,
    chance,
    dodge: target.role === 'installation' ? 'none' : outcome.dodge,
    wounds: outcome.partsLost,
    attackerChooses: tier === 6,
    headingDeg: headingTo(source.at, target.at),
    knockbackCm,
    partFlightCm,
  } as const;
  return { kind: 'blow', blow };
}

/** Each victim has its own armor and dodge (U16). `centre` is the target, or an aura's user. */
export function bystanderTasks(battle: Battle, volley: Volley, centre: Unit, bystanders: readonly Bystander[]): Task[] {
  const { attacker, tier, chance, partsPerHit } = volley;
  if (new Set([centre.id, ...bystanders.map(({ unit }) => unit)]).size <= bystanders.length) {
    refuse('wrongBystander', 'Nobody is struck twice by one attack.');
  }
  return bystanders.map(({ unit, side, by }) => {
    const victim = fieldedUnit(battle, unit);
    if (isControlled(battle, victim)) refuse('selfHarm', `${the(victim)} cannot be made to hurt itself.`);
    const strike = { chance, tier, target: victim.profile, side, rolls: 1, partsPerHit };
    const outcome = outcomeOf(
      { ...strike, blast: by === 'blast', seated: victim.aboard !== undefined },
      battle.options,
    );
    return blowTask(volley, sourceOf(by, attacker, centre), victim, outcome);
  });
}

function checkSpecials(battle: Battle, aim: SpecialAim, event: EventOf<'attack'>): void {
  const { bystanders = [] } = event;
  const { attacker, weapon } = aim;
  const stray = bystanders.find(({ by }) => !weapon.specials.includes(by));
  if (stray) refuse('wrongBystander', `The ${weapon.name} has no ${stray.by}.`);
  const chained = bystanders.filter(({ by }) => by === 'chain');
  if (chained.length > 1 || chained[0]?.unit === attacker.id) {
    refuse('wrongBystander', 'A chain jumps to one more toy, and never back to the shooter.');
  }
  if (chained.length > 0 || !weapon.specials.includes('chain')) return;
  const missed = spreadOf(battle, aim).chainChoices.find(({ id }) => !bystanders.some(({ unit }) => unit === id));
  if (missed) heed(refusal('mustChain', `The chain must jump on: ${the(missed)} is near enough.`), event);
}

function readyWeapon(battle: Battle, attacker: Unit, id: string): KnownWeapon {
  if (isSheltered(battle, attacker)) refuse('sheltered', `${the(attacker)} cannot fight from under the canopy.`);
  return knownWeapon(attacker, id);
}

/** Refuses what no measurement could allow. */
export function aimOf(
  battle: Battle,
  event: Pick<EventOf<'attack'>, 'unit' | 'weapon' | 'target' | 'thrown'>,
): SpecialAim {
  const attacker = fieldedUnit(battle, event.unit);
  const target = fieldedUnit(battle, event.target);
  const weapon = readyWeapon(battle, attacker, event.weapon);
  if (crewOf(battle, attacker).includes(target)) refuse('selfHarm', `${the(attacker)} cannot attack itself.`);
  if (isSheltered(battle, target)) refuse('sheltered', `${the(target)} is safe under the canopy.`);
  if (target.aboard !== undefined && isSlamOrRam(weapon)) {
    refuse('aboard', `A ${weapon.name} hits the machine, not its rider.`);
  }
  if (event.thrown && hasVariant(battle, 'paper')) refuse('wrongVariant', 'Nothing is thrown while toys stay whole.');
  if (event.thrown && !isThrowable(weapon)) refuse('cannotThrow', `${the(attacker)} cannot throw its ${weapon.name}.`);
  return { attacker, weapon, target, thrown: event.thrown };
}

/** The rammer stops at contact (U22). */
function charge(draft: Draft, { attacker, target }: SpecialAim): void {
  const facingDeg = headingTo(attacker.at, target.at);
  // Seen from above, so that it stops short of a target that stands higher or lower.
  const pillar = { ...target.body, baseCm: attacker.body.baseCm, heightCm: cm(Number.POSITIVE_INFINITY) };
  const isTouching = gapBetween(attacker.body, pillar).lengthCm === 0;
  const run = isTouching ? 0 : freeRun(attacker.body, facingDeg, distance2(attacker.at, target.at), [pillar]);
  const contact = ahead(attacker.at, facingDeg, run);
  const to = isAloft(draft.terrain, attacker.at) ? contact : onGround(draft.terrain, contact);
  placeUnit(draft, attacker.id, { at: to });
  tell(draft, 'moved', `Push ${the(attacker)} up to ${the(target)}.`, { unit: attacker.id, from: attacker.at, to });
}

/** It leaves the hand even on a miss, and lands beside the target (R31, U15). */
function letGo(draft: Draft, { attacker, weapon, target }: SpecialAim): void {
  const to = onGround(draft.terrain, gapBetween(attacker.body, target.body).to, target.at.z);
  detach(draft, attacker.id, byId(attacker.parts, weapon.id, 'part'), to);
  const details = { unit: attacker.id, part: weapon.id, from: attacker.at, to };
  tell(draft, 'partMoved', `Put the ${weapon.name} down beside ${the(target)}.`, details);
}

/** "shoots the knight", for a narrator; "shoot the knight", for an order. */
export function attackPhrase({ weapon, target, thrown }: SpecialAim, mood: 'tell' | 'order'): string {
  const verb = (order: string, told = `${order}s`): string => (mood === 'order' ? order : told);
  if (thrown) return `${verb('throw')} its ${weapon.name} at ${the(target)}`;
  if (weapon.kind === 'pet') return `${verb('send')} its ${weapon.name} after ${the(target)}`;
  if (weapon.kind === 'fists') return `${verb('punch', 'punches')} ${the(target)}`;
  if (weapon.kind !== 'weapon') return `${verb(weapon.kind)} ${the(target)}`;
  return `${verb(weapon.melee ? 'strike' : 'shoot')} ${the(target)}`;
}

export function attack(draft: Draft, event: EventOf<'attack'>): void {
  spendAction(draft, event);
  const aim = aimOf(draft, event);
  const { attacker, weapon, target } = aim;
  if (teamOf(draft, attacker) === teamOf(draft, target) && !isControlled(draft, attacker)) {
    heed(refusal('friend', `${the(target)} is a friend!`), event);
  }
  const verdict = judgeShot(draft, { ...event, ...aim });
  heed(verdict.problem, event);
  checkSpecials(draft, aim, event);
  const { chance, attacksPerAction: rolls } = verdict;
  const partsPerHit = event.thrown ? PARTS_PER_THROW : TIER_TABLE[weapon.tier].partsPerHit;
  const volley = { attacker, tier: weapon.tier, chance, partsPerHit };
  const onSuccess = [
    blowTask(volley, attacker, target, verdict),
    ...bystanderTasks(draft, volley, target, event.bystanders ?? []),
  ];
  const details = { unit: attacker.id, other: target.id, chance, side: event.side };
  tell(draft, 'attacked', `${the(attacker)} ${attackPhrase(aim, 'tell')}.`, details);
  if (weapon.kind === 'ram') charge(draft, aim);
  if (event.thrown) letGo(draft, aim);
  if (onSuccess.every(({ kind }) => kind === 'bounce')) doNext(draft, ...onSuccess);
  else doNext(draft, rollTask({ purpose: 'hit', unit: attacker.id, chance, rolls, onSuccess }));
}

/** R29 and U23. */
export function deny(draft: Draft, event: EventOf<'deny'>): void {
  const attacker = spendAction(draft, event);
  const weapon = readyWeapon(draft, attacker, event.weapon);
  const part = byId(draft.loose, event.part, 'loose part');
  if (weapon.kind === 'ram') refuse('noSuchGear', 'A loose part is too small to ram: try a slam.');
  const verdict = judgeShot(draft, { ...event, attacker, weapon, target: null, side: 'front' });
  heed(verdict.problem, event);
  const { chance, attacksPerAction: rolls } = verdict;
  const lengthCm = partFlightOf(weapon.tier, draft.options.micro);
  const flight: Task = { kind: 'fly', part: part.id, headingDeg: headingTo(attacker.at, part.at), lengthCm };
  const details = { unit: attacker.id, part: part.id, chance };
  tell(draft, 'attacked', `${the(attacker)} aims at the loose ${gearName(part)}.`, details);
  doNext(draft, rollTask({ purpose: 'deny', unit: attacker.id, chance, rolls, onSuccess: [flight] }));
}
