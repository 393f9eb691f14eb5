import { inCm } from '../battle/queries/words';
import type { PlacingStep } from '../battle/setup/scene-battle';
import { type MissionKind, START_APART_CM } from '../battle/tables';
import { scaled } from '../rules/range';
import { LATE_ROUND } from './forces';
import type { StoryScene } from './scene';
import type { CampaignSheet, SheetRow } from './sheets';
import { START_CM } from './starts';
import { HONOR_NAMES, isolated, MISSION_NAMES, toyName } from './words';

export const SHEET_NAMES: Readonly<Record<CampaignSheet, string>> = {
  story: 'Story',
  start: 'Start',
  forces: 'Forces',
  mission: 'Mission',
  objective: 'Side objective',
  event: 'Event',
};

const ROW_NAMES: { readonly [Name in CampaignSheet]: Readonly<Record<SheetRow<Name>, string>> } = {
  story: {
    sameGround: 'Same ground, moments later',
    pursuit: 'The winner gives chase',
    strikeBack: 'The loser strikes back',
    newGround: 'New ground, new recruits',
    revenge: 'Revenge!',
    prize: 'A prize appears',
  },
  start: {
    apart: 'Far apart',
    highGround: 'Defender on high ground',
    standoff: 'A standoff',
    ambush: 'An ambush',
    surrounded: 'Surrounded',
    scattered: 'Scattered about',
  },
  forces: {
    equal: 'Equal numbers',
    figures: 'Figures only',
    extraAttacker: 'One extra attacker',
    extraDefender: 'One extra defender',
    champion: 'A champion against three',
    latecomers: `Help comes in round ${LATE_ROUND}`,
  },
  mission: {
    leader: 'Leader or Nemesis',
    guard: 'Guard or destroy',
    escort: 'Escort',
    delivery: 'Delivery or Assembly',
    race: 'Race or Breakthrough',
    hold: 'Hold or Wipe-out',
  },
  objective: {
    firstHit: 'Land the first hit',
    recoverTwo: 'Recover two parts',
    loseNobody: 'Lose no unit',
    longShot: 'Hit at Long shot',
    weakSide: 'Hit a weak side',
    highGround: 'Finish on the highest ground',
  },
  event: { none: 'A calm day', wind: 'Wind', fog: 'Fog', quake: 'A quake', lava: 'The floor is lava', mud: 'Mud' },
};

export const rowName = (sheet: CampaignSheet, row: string): string => (ROW_NAMES[sheet] as Record<string, string>)[row];

/** What a scene has on a sheet. */
export function choiceName(scene: StoryScene, sheet: CampaignSheet): string {
  if (sheet === 'mission') return MISSION_NAMES[scene.mission];
  if (sheet === 'story' && scene.avenged) return `Revenge for ${toyName({ name: scene.avenged })}`;
  if (sheet === 'story' && scene.prize) return `The ${scene.prize} appears`;
  return rowName(sheet, scene[sheet]);
}

export function missionBrief({ mission, attacker, defender }: StoryScene): string {
  const [attackers, defenders] = [isolated(attacker.name), isolated(defender.name)];
  const briefs: Readonly<Record<MissionKind, string>> = {
    wipeOut: 'Be the last side standing.',
    leader: 'Knock out the other side’s leader.',
    nemesis: `${attackers} must knock out one enemy three times.`,
    guard: `${defenders} must guard a tower, and ${attackers} must knock it down.`,
    escort: `${defenders} must bring a traveller safely to the flag.`,
    delivery: 'Carry two of the three treasures home.',
    assembly: `${attackers} must bring three pieces together.`,
    race: 'Be the first to the flag.',
    breakthrough: `${attackers} must get past ${defenders} to the flag.`,
    hold: 'Keep the flag to yourselves for three turns.',
  };
  return briefs[mission];
}

export function placingOf({ start, attacker, defender }: StoryScene, micro: boolean): PlacingStep[] {
  const length = (lengthCm: number): string => inCm(scaled(lengthCm, micro));
  const inTurn = (first: string, second: string): PlacingStep[] => [
    { army: defender.id, text: `${isolated(defender.name)}: ${first}.` },
    { army: attacker.id, text: `${isolated(attacker.name)}: ${second}.` },
  ];
  const steps: Readonly<Record<SheetRow<'start'>, PlacingStep[]>> = {
    apart: inTurn('line up at one end', `line up about ${length(START_APART_CM)} away`),
    highGround: inTurn('stand on something high, such as a big book', `line up about ${length(START_APART_CM)} away`),
    standoff: inTurn('line up', `line up face to face, ${length(START_CM.standoff)} away`),
    ambush: inTurn('march along, suspecting nothing', `hide anywhere, at least ${length(START_CM.ambush)} away`),
    surrounded: inTurn('huddle in the middle', `stand all round them, ${length(START_CM.surrounded)} away`),
    scattered: [{ text: `Scatter all the toys, at least ${length(START_CM.scattered)} from each other.` }],
  };
  return steps[start];
}

export function notesOf({ story, objective, event, prize, forces }: StoryScene): string[] {
  const notes = [
    story === 'sameGround' && 'Leave the hills and walls where they were.',
    prize && `Put down something to be the ${prize}. The winner takes it!`,
    forces === 'latecomers' && `One toy on each side waits, and comes on in round ${LATE_ROUND}.`,
    event === 'lava' && 'The floor is lava! Lay rugs or cardboard as islands.',
    `${ROW_NAMES.objective[objective]} to earn the honor “${HONOR_NAMES[objective]}”.`,
  ];
  return notes.filter((note) => typeof note === 'string');
}
