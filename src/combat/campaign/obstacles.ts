import { weaponsOf } from '../battle/gear';
import { type Casting, isFair, lineupOf, trialOf, type World } from './forces';
import type { StoryScene } from './scene';
import { lastScene, retireesOf } from './season';
import type { CampaignSheet, SheetRow } from './sheets';

// Why the toys or the diary cannot supply a row (U29), in words for a child. Null where they can.

export function storyObstacle(row: SheetRow<'story'>, { season }: World): string | null {
  const last = season && lastScene(season);
  if (row === 'newGround' || row === 'prize') return null;
  if (row === 'revenge') return retireesOf(season).length > 0 ? null : 'Nobody has retired.';
  if (!last) return 'There has been no battle yet.';
  return row === 'sameGround' || last.sides.some(({ won }) => won) ? null : 'The last battle was a draw.';
}

const SHORTAGES: Readonly<Record<SheetRow<'forces'>, string>> = {
  equal: 'Each side needs a toy.',
  figures: 'Each side needs a figure.',
  extraAttacker: 'The attacker has too few toys.',
  extraDefender: 'The defender has too few toys.',
  champion: 'It needs one big defender and three smaller attackers.',
  latecomers: 'Each side needs two toys.',
};

function forcesObstacle(forces: SheetRow<'forces'>, casting: Casting, world: World): string | null {
  const { trouble } = lineupOf({ ...casting, forces }, world);
  if (trouble === 'short') return SHORTAGES[forces];
  return trouble ? 'One side could not hurt the other.' : null;
}

/** What is settled before any row of the last five sheets is judged. */
export type SoFar = Casting & Partial<Pick<StoryScene, 'event'>>;

/** A row that is not named here is always possible. */
export function obstacleOf(sheet: CampaignSheet, row: string, soFar: SoFar, world: World): string | null {
  if (sheet === 'story') return storyObstacle(row as SheetRow<'story'>, world);
  if (sheet === 'forces') return forcesObstacle(row as SheetRow<'forces'>, soFar, world);
  if (!['surrounded', 'guard', 'weakSide', 'longShot'].includes(row)) return null;
  const { units, trouble } = lineupOf(soFar, world);
  const toys = trialOf(soFar, units)?.units ?? [];
  switch (row) {
    case 'surrounded': {
      const ring = units.filter(
        ({ army, aboard, arrivesInRound }) => army === soFar.attacker.id && !aboard && !arrivesInRound,
      );
      return ring.length > 1 ? null : 'One toy cannot surround anybody.';
    }
    case 'guard':
      return trouble === 'unfair' || isFair(trialOf(soFar, units, 'guard'))
        ? null
        : 'No attacker could hurt the tower.';
    case 'weakSide':
      return toys.some(({ profile }) => profile.weakSides.length > 0) ? null : 'Nobody has a weak side.';
    default: {
      if (soFar.event === 'fog') return 'Nobody can shoot that far in fog.';
      const shoots = toys.flatMap(weaponsOf).some(({ kind, melee }) => kind === 'weapon' && !melee);
      return shoots ? null : 'Nobody has anything to shoot with.';
    }
  }
}
