import { Dice } from '../../dice/generator';
import { minBy } from '../../geometry/statistics';
import { counted } from '../../text/words';
import { unitOf } from '../battle/queries/lookup';
import { capital, listed } from '../battle/queries/words';
import type { Battle, Ending } from '../battle/state';
import type { MissionKind } from '../battle/tables';
import { type Chronicle, fallsOf, hitsOnEnemies } from './chronicle';
import type { StoryScene } from './scene';
import type { SheetRow } from './sheets';
import { seedOf } from './stamps';
import { isolated, namesOf, toyName } from './words';

// A battle in a few plain sentences, for a child to hear read aloud.

const PLACES = [
  'Sock Mountain,Crumb Valley,Cushion Cove,the Great Rug,Slipper Pass,Dust Bunny Hollow,Table Leg Forest',
  'Blanket Ridge,Doormat Desert,Pillow Peak,Toybox Gate,Sofa Cliffs,Curtain Falls,Crayon Creek,Bookshelf Bay',
].flatMap((line) => line.split(','));

const NOUNS: Readonly<Record<MissionKind, string>> = {
  wipeOut: 'Battle',
  leader: 'Clash',
  nemesis: 'Showdown',
  guard: 'Siege',
  escort: 'Crossing',
  delivery: 'Treasure Hunt',
  assembly: 'Great Search',
  race: 'Race',
  breakthrough: 'Charge',
  hold: 'Stand',
};

export const madeUpTitle = (mission: MissionKind, id: string): string =>
  `The ${NOUNS[mission]} of ${new Dice(seedOf(id)).pick(PLACES)}`;

export function sceneTitle({ seed, story, mission, avenged, prize }: StoryScene): string {
  if (avenged) return `Revenge for ${toyName({ name: avenged })}`;
  if (prize) return `The Fight for the ${prize}`;
  return story === 'sameGround' ? `The ${NOUNS[mission]}, Moments Later` : madeUpTitle(mission, String(seed));
}

function opening({ end }: Chronicle, scene: StoryScene | undefined, dice: Dice): string {
  const armies = namesOf(end.armies);
  if (!scene) return `${armies} ${dice.pick(['met on the floor', 'lined up for battle', 'came face to face'])}.`;
  const [attacker, defender] = [scene.attacker, scene.defender].map(({ name }) => isolated(name));
  const openings: Readonly<Record<SheetRow<'story'>, string>> = {
    sameGround: `The dust had hardly settled when ${attacker} went for ${defender} again.`,
    pursuit: `${attacker} chased ${defender} across the floor, and caught up at last.`,
    strikeBack: `${attacker} had lost once, and came back to surprise ${defender}.`,
    newGround: `${attacker} marched to new ground, and found ${defender} waiting.`,
    revenge: `Nobody had forgotten ${toyName({ name: scene.avenged ?? 'the fallen' })} when ${armies} met again.`,
    prize: `The ${scene.prize ?? 'prize'} appeared, and both ${armies} wanted it.`,
  };
  return openings[scene.story];
}

function stakes(battle: Battle): string | undefined {
  const { mission } = battle.setup;
  const name = (id: string): string => toyName(unitOf(battle, id));
  const owner = (id: string): string => namesOf(battle.armies.filter((army) => army.id === unitOf(battle, id).army));
  switch (mission.kind) {
    case 'wipeOut':
      return undefined;
    case 'leader':
      return `Everything hung on ${listed(mission.leaders.map(name))}.`;
    case 'nemesis':
      return `${name(mission.unit)} would have to be beaten ${counted(mission.lives, 'time')}.`;
    case 'guard':
      return `${owner(mission.unit)} had to keep ${name(mission.unit)} standing.`;
    case 'escort':
      return `${owner(mission.unit)} had to bring ${name(mission.unit)} safely through.`;
    case 'delivery':
      return 'There was treasure to carry home.';
    case 'assembly':
      return 'Scattered pieces had to be brought together.';
    case 'race':
      return 'The first to the flag would win.';
    case 'breakthrough':
      return 'Somebody had to get past the blockade.';
    case 'hold':
      return 'Whoever could hold the flag would win.';
  }
}

const SKIES: Readonly<Record<Exclude<SheetRow<'event'>, 'none'>, string>> = {
  wind: 'A wild wind shoved everybody about.',
  fog: 'Thick fog hid whatever was far away.',
  quake: 'The floor shook, and lost parts rattled away.',
  lava: 'Worse still, the floor was lava!',
  mud: 'Everybody squelched along in the mud.',
};

function sky({ setup }: Battle): string | undefined {
  const event = setup.weather ?? (setup.variants.includes('lava') ? 'lava' : undefined);
  return event && SKIES[event];
}

/** A sentence, and the step that puts it in order. */
type Line = readonly [step: number, text: string];

/** More are told in one sentence. */
const FALLS_TOLD_SINGLY = 3;
/** Fewer hits are nothing to boast of. */
const CHAMPION_HITS = 3;

function fallLines(chronicle: Chronicle, dice: Dice): Line[] {
  const falls = fallsOf(chronicle);
  const verbs = dice.shuffled(['knocked out', 'toppled', 'bowled over']);
  const told = falls.length > FALLS_TOLD_SINGLY ? [falls[0], falls[falls.length - 1]] : falls;
  const lines = told.map(({ step, victim, other, before }, index): Line => {
    const when = index === 0 ? `In round ${before.round},` : index === told.length - 1 ? 'At last' : 'Then';
    if (other === undefined || other === victim.id) return [step, `${when} ${toyName(victim)} went down.`];
    return [step, `${when} ${toyName(unitOf(chronicle.end, other))} ${verbs[index]} ${toyName(victim)}.`];
  });
  const untold = falls.length - told.length;
  return untold > 0 ? [lines[0], [falls[1].step, `${untold} more fell, one after another.`], lines[1]] : lines;
}

function action(chronicle: Chronicle, dice: Dice): string[] {
  const { beats, end } = chronicle;
  const lines = fallLines(chronicle, dice);
  const [first] = hitsOnEnemies(chronicle);
  if (first) {
    const [attacker, victim] = [toyName(first.attacker), toyName(first.victim)];
    lines.unshift([
      first.step,
      `${dice.pick(['Pow!', 'Bam!', 'Whack!'])} ${capital(attacker)} struck first, and hit ${victim}.`,
    ]);
  }
  const arrivals = beats.filter(({ kind, unit }) => kind === 'arrived' && unit);
  const latecomers = listed(arrivals.map(({ unit = '' }) => toyName(unitOf(end, unit))));
  if (arrivals.length > 0) lines.push([arrivals[0].step, `${latecomers} came rushing in to help.`]);
  return lines.sort(([one], [other]) => one - other).map(([, text]) => text);
}

function champion(chronicle: Chronicle): string | undefined {
  const hits = hitsOnEnemies(chronicle);
  const countOf = (id: string): number => hits.filter(({ attacker }) => attacker.id === id).length;
  const best = minBy(chronicle.end.units, ({ id }) => -countOf(id));
  if (!best || countOf(best.id) < CHAMPION_HITS) return undefined;
  return `Nobody hit more often than ${toyName(best)}: ${countOf(best.id)} times!`;
}

function missionDeed({ end, outcome }: Chronicle): string {
  const { mission } = end.setup;
  const isOwners = 'unit' in mission && outcome.winners.includes(unitOf(end, mission.unit).army);
  const deeds: Readonly<Record<MissionKind, string>> = {
    wipeOut: 'stood alone on the field',
    leader: 'brought down the enemy leader',
    nemesis: 'beat the nemesis for good',
    guard: 'knocked the tower down',
    escort: isOwners ? 'reached the flag safely' : 'stopped the traveller',
    delivery: 'carried the treasure home',
    assembly: 'put the pieces together',
    race: 'got there first',
    breakthrough: 'broke through',
    hold: 'held the flag',
  };
  return deeds[mission.kind];
}

function ending(chronicle: Chronicle, scene: StoryScene | undefined): string {
  const { end, outcome } = chronicle;
  const after = end.round > 0 ? `After ${counted(end.round, 'round')},` : 'Before it had even begun,';
  if (outcome.winners.length === 0) {
    return `${after} ${outcome.ending === 'agreed' ? 'everybody shook hands' : 'nobody had won'}: a draw.`;
  }
  const deeds: Partial<Record<Ending, string>> = {
    wipeOut: 'stood alone on the field',
    mission: missionDeed(chronicle),
    time: 'had held out',
    conceded: 'saw the white flag go up',
  };
  const winners = namesOf(end.armies.filter(({ id }) => outcome.winners.includes(id)));
  const deed = deeds[outcome.ending];
  return `${after} ${winners} ${deed ? `${deed}, and ` : ''}won${scene?.prize ? ` the ${scene.prize}` : ''}!`;
}

export function storyOf(chronicle: Chronicle, scene: StoryScene | undefined, dice: Dice): string[] {
  const { end } = chronicle;
  const setting = [opening(chronicle, scene, dice), stakes(end), sky(end)];
  const sentences = [...setting, ...action(chronicle, dice), champion(chronicle), ending(chronicle, scene)];
  return sentences.flatMap((sentence) => (sentence ? [capital(sentence)] : []));
}
