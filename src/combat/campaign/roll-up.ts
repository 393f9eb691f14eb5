import { Dice } from '../../dice/generator';
import type { MissionKind } from '../battle/tables';
import { bannersFor, type Pair } from './camps';
import type { World } from './forces';
import { obstacleOf, type SoFar, storyObstacle } from './obstacles';
import type { Banner, StoryScene, Throw } from './scene';
import { lastScene, retireesOf } from './season';
import { type CampaignSheet, ROWS, SHEETS, type SheetRow } from './sheets';
import { seedOf } from './stamps';

// The next scene, from one roll or vote for each sheet (R45, U29).

/** R4's usual forces. */
export const STRENGTHS = [1, 3, 9] as const;
export const USUAL_STRENGTH = 3;

/** For each sheet, the face of the row that each voter chose. A sheet with no votes is rolled. */
export type Votes = Readonly<Partial<Record<CampaignSheet, readonly number[]>>>;

interface Wishes {
  readonly id: string;
  readonly seed: number;
  readonly votes?: Votes;
  readonly strength?: number;
  /** In the order of `bannersFor`, which is the default. */
  readonly banners?: Pair<Banner>;
}

const FACES = [1, 2, 3, 4, 5, 6];
/** A second roll of this or more gives a row's second mission. */
const SECOND_FROM = 4;

/** The mission that a row's second roll can give. */
const SECOND_MISSIONS: Readonly<Partial<Record<SheetRow<'mission'>, MissionKind>>> = {
  leader: 'nemesis',
  delivery: 'assembly',
  race: 'breakthrough',
  hold: 'wipeOut',
};

const PRIZES = ['Golden Sock', 'Last Biscuit', 'Magic Marble', 'Crown of Crumbs', 'Shiny Button', 'Lost Remote'];

/** The face of the row that a scene has on a sheet. */
export function faceOf(scene: StoryScene, sheet: CampaignSheet): number {
  const rows: readonly string[] = ROWS[sheet];
  return (
    1 +
    rows.findIndex(
      (row) =>
        row === scene[sheet] || (sheet === 'mission' && SECOND_MISSIONS[row as SheetRow<'mission'>] === scene.mission),
    )
  );
}

/** The votes that give a scene's voted rows again. */
export const votesOf = (scene: StoryScene): Votes =>
  Object.fromEntries(
    SHEETS.filter((sheet) => scene.throws[sheet].by === 'vote').map((sheet) => [sheet, [faceOf(scene, sheet)]]),
  );

/** The die is rolled until it shows an open row: among those with the most votes, if any open row has a vote. */
function settle(open: readonly number[], votes: readonly number[], dice: Dice): { face: number; thrown: Throw } {
  const countOf = (face: number): number => votes.filter((vote) => vote === face).length;
  const most = Math.max(...open.map(countOf));
  const wanted = open.filter((face) => countOf(face) === most);
  const by = most > 0 ? 'vote' : 'roll';
  if (by === 'vote' && wanted.length === 1) return { face: wanted[0], thrown: { by, faces: [] } };
  const faces: number[] = [];
  do faces.push(dice.integer(1, 6));
  while (!wanted.includes(faces[faces.length - 1]));
  return { face: faces[faces.length - 1], thrown: { by, faces } };
}

/** The winner, who comes first in `banners`, attacks, unless the loser strikes back. With no winner, dice decide. */
function whoAttacks(
  banners: Pair<Banner>,
  story: SheetRow<'story'>,
  { season }: World,
  dice: Dice,
): Pick<StoryScene, 'attacker' | 'defender' | 'attackFaces'> {
  const sides = (isFirst: boolean): Pick<StoryScene, 'attacker' | 'defender'> => ({
    attacker: banners[isFirst ? 0 : 1],
    defender: banners[isFirst ? 1 : 0],
  });
  if (season && lastScene(season)?.sides.some(({ won }) => won)) return sides(story !== 'strikeBack');
  for (;;) {
    const [first, second] = [dice.integer(1, 6), dice.integer(1, 6)];
    if (first !== second)
      return { ...sides(first > second), attackFaces: [Math.max(first, second), Math.min(first, second)] };
  }
}

/** Each sheet has dice of its own, so with the same seed a new vote changes only its sheet and what hangs on it. */
export function rollScene(world: World, wishes: Wishes): StoryScene {
  const { id, seed, votes = {}, strength = USUAL_STRENGTH, banners = bannersFor(world.season, world.roster) } = wishes;
  const diceFor = (purpose: string): Dice => new Dice(seedOf(`${purpose} ${seed}`));
  const throws: Partial<StoryScene['throws']> = {};
  function choose<Name extends CampaignSheet>(sheet: Name, isOpen: (row: SheetRow<Name>) => boolean): SheetRow<Name> {
    const rows: readonly SheetRow<Name>[] = ROWS[sheet];
    const open = FACES.filter((face) => isOpen(rows[face - 1]));
    // Where no forces are fair, the first row stands, and the players adjust their armies (U26).
    const { face, thrown } = settle(open.length > 0 ? open : [1], votes[sheet] ?? [], diceFor(sheet));
    throws[sheet] = thrown;
    return rows[face - 1];
  }
  const story = choose('story', (row) => !storyObstacle(row, world));
  const sides = whoAttacks(banners, story, world, diceFor('attacker'));
  let soFar: SoFar = { story, ...sides, forces: 'equal', strength, seed };
  const next = <Name extends CampaignSheet>(sheet: Name): SheetRow<Name> =>
    choose(sheet, (row) => !obstacleOf(sheet, row, soFar, world));
  soFar = { ...soFar, forces: next('forces'), event: next('event') };
  const [start, row, objective] = [next('start'), next('mission'), next('objective')];
  const second = SECOND_MISSIONS[row] && diceFor('second').integer(1, 6);
  const after = world.season && lastScene(world.season)?.id;
  const avenged = story === 'revenge' && retireesOf(world.season).at(-1)?.name;
  return {
    id,
    ...(after && { after }),
    ...soFar,
    event: soFar.event ?? 'none',
    start,
    mission: (second && second >= SECOND_FROM && SECOND_MISSIONS[row]) || row,
    objective,
    throws: { ...throws, mission: { ...throws.mission, ...(second && { second }) } } as StoryScene['throws'],
    ...(avenged && { avenged }),
    ...(story === 'prize' && { prize: diceFor('prize').pick(PRIZES) }),
  };
}
