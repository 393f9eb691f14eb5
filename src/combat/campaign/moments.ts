import { unitOf } from '../battle/queries/lookup';
import { capital, listed } from '../battle/queries/words';
import type { Unit } from '../battle/state';
import { SIZES } from '../rules/tables';
import {
  type Beat,
  type Chronicle,
  type ChronicledStrike,
  fallsOf,
  hitsOnEnemies,
  isOnWeakSide,
  recoveriesOf,
  strikesOf,
} from './chronicle';
import type { Moment } from './entry';
import { toyName } from './words';

/** Few enough to choose from at a glance. */
const MOST_MOMENTS = 5;

type Finder = (chronicle: Chronicle) => Moment | undefined;

/** Whatever an attack brought about is best watched from the attack on. */
const momentAt = ({ kind, step, blowStep }: Beat, star: Unit, text: string): Moment => ({
  text: capital(text),
  ...(star.role === 'fighter' && { fighter: star.id }),
  step: kind === 'moved' || kind === 'recovered' ? step : blowStep,
});

const fromStrike = (
  strike: ChronicledStrike | undefined,
  tell: (attacker: string, victim: string) => string,
): Moment | undefined =>
  strike && momentAt(strike, strike.attacker, tell(toyName(strike.attacker), toyName(strike.victim)));

function fromBeat({ end }: Chronicle, beat: Beat | undefined, tell: (unit: string) => string): Moment | undefined {
  if (beat?.unit === undefined) return undefined;
  const unit = unitOf(end, beat.unit);
  return momentAt(beat, unit, tell(toyName(unit)));
}

const knockouts = (chronicle: Chronicle): ChronicledStrike[] =>
  strikesOf(chronicle, 'destroyed').filter(({ isFriendly }) => !isFriendly);

const isUnderdog = ({ attacker, victim }: ChronicledStrike): boolean =>
  victim.role === 'fighter' && SIZES.indexOf(attacker.size) < SIZES.indexOf(victim.size);

const isDodge = ({ kind, purpose, success }: Beat): boolean => kind === 'rolled' && purpose === 'dodge' && !!success;

const wasCrippled = ({ before }: Beat, id: string | undefined): boolean =>
  before.units.some((unit) => unit.id === id && unit.status === 'crippled');

const twoAtOnce: Finder = (chronicle) => {
  const hits = hitsOnEnemies(chronicle);
  const volleys = hits.map(({ blow }) => hits.filter((hit) => hit.blow === blow));
  const volley = volleys.find(({ length }) => length > 1);
  const victims = listed(volley?.map(({ victim }) => toyName(victim)) ?? []);
  return fromStrike(volley?.at(-1), (attacker) => `${attacker} hit ${victims} with a single attack!`);
};

/** The deed that ended a mission of running or carrying. */
const winningRun: Finder = (chronicle) => {
  const { beats, end, outcome } = chronicle;
  const { kind } = end.setup.mission;
  if (outcome.ending !== 'mission' || !['race', 'breakthrough', 'escort', 'delivery', 'assembly'].includes(kind))
    return;
  const run = beats.findLast((beat) => beat.kind === 'moved' && beat.step === beats.at(-1)?.step);
  const isWinner = run?.unit !== undefined && outcome.winners.includes(unitOf(end, run.unit).army);
  return fromBeat(chronicle, isWinner ? run : undefined, (unit) => `${unit} dashed to the flag and won the day!`);
};

/** The coolest first. */
const FINDERS: readonly Finder[] = [
  (chronicle) =>
    fromStrike(knockouts(chronicle).findLast(isUnderdog), (small, big) => `${small}, so much smaller, toppled ${big}!`),
  twoAtOnce,
  (chronicle) =>
    fromStrike(
      knockouts(chronicle).findLast((strike) => wasCrippled(strike, strike.attacker.id)),
      (attacker, victim) => `${attacker} could hardly move, and still knocked out ${victim}!`,
    ),
  winningRun,
  (chronicle) => fromStrike(knockouts(chronicle).at(-1), (attacker, victim) => `${attacker} sent ${victim} flying!`),
  (chronicle) =>
    fromBeat(
      chronicle,
      chronicle.beats.findLast((beat) => isDodge(beat) && wasCrippled(beat, beat.unit)),
      (unit) => `One more hit would have finished ${unit}, who dodged it!`,
    ),
  (chronicle) =>
    fromStrike(
      hitsOnEnemies(chronicle).findLast(({ chance }) => chance === 'longShot'),
      (attacker, victim) => `${attacker} took a long shot at ${victim}, and it hit!`,
    ),
  (chronicle) =>
    fromStrike(
      strikesOf(chronicle, 'hit').find(({ isFriendly, attacker, victim }) => isFriendly && attacker !== victim),
      (attacker, victim) => `Oops! ${capital(attacker)} hit ${victim}, who was on the same side.`,
    ),
  (chronicle) =>
    fromStrike(
      hitsOnEnemies(chronicle).find(isOnWeakSide),
      (attacker, victim) => `${attacker} sneaked round and found the weak spot of ${victim}.`,
    ),
  (chronicle) =>
    fromBeat(chronicle, recoveriesOf(chronicle).at(0), (unit) => `${unit} snatched up a lost part and fought on.`),
  (chronicle) => fromBeat(chronicle, chronicle.beats.find(isDodge), (unit) => `${unit} dodged just in time.`),
  (chronicle) =>
    fromStrike(
      strikesOf(chronicle, 'bounced').at(0),
      (attacker, victim) => `Clang! ${capital(attacker)} attacked ${victim}, and it bounced right off.`,
    ),
  (chronicle) =>
    fromStrike(hitsOnEnemies(chronicle).at(0), (attacker, victim) => `${attacker} landed the first hit on ${victim}.`),
  (chronicle) => fromBeat(chronicle, fallsOf(chronicle).at(-1), (unit) => `${unit} fought to the very last part.`),
];

/** The coolest first, and never none. */
export function momentsOf(chronicle: Chronicle): Moment[] {
  const found = FINDERS.flatMap((find) => find(chronicle) ?? []).slice(0, MOST_MOMENTS);
  return found.length > 0 ? found : [{ text: 'The armies stared each other down, and nobody got a scratch.' }];
}
