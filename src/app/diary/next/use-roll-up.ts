import { useMemo, useState } from 'react';
import { armyNamesOf, bannersFor, both, type Pair } from '../../../combat/campaign/camps';
import { rollScene, USUAL_STRENGTH, type Votes, votesOf } from '../../../combat/campaign/roll-up';
import type { Banner, StoryScene } from '../../../combat/campaign/scene';
import { plannedScene } from '../../../combat/campaign/season';
import { planScene } from '../../../storage/diary-changes';
import { freshId } from '../../../storage/fresh-id';
import { keeper } from '../../keeping/keeper';
import { randomSeed } from '../../random-seed';
import { now } from '../../war/writing';
import type { OpenWorld } from '../use-world';

interface Choices {
  readonly votes: Votes;
  readonly strength: number;
  readonly banners: Pair<Banner>;
}

export interface RollUp extends Choices {
  /** Until `isRolled`, it is a secret roll that only says which rows are open to a vote. */
  readonly scene: StoryScene;
  readonly isRolled: boolean;
  /** The seed of the roll that was made on this page, if one was. */
  readonly freshSeed: number | null;
  roll(): void;
  /** After the roll, the scene changes at once, with its other dice as they fell. */
  choose(change: Partial<Choices>): void;
}

function choicesOf({ season, roster }: OpenWorld, plan: StoryScene | undefined): Choices {
  const usual = bannersFor(season, roster);
  // An army that was chosen for the scene stays chosen, unless it has since been renamed.
  const armies = armyNamesOf(roster);
  const planned = plan ? [plan.attacker, plan.defender].filter(({ army }) => army && armies.includes(army)) : [];
  return {
    votes: plan ? votesOf(plan) : {},
    strength: (plan ?? season.begun.at(-1))?.strength ?? USUAL_STRENGTH,
    banners: both(usual, (banner) => planned.find(({ id }) => id === banner.id) ?? banner),
  };
}

export function useRollUp(world: OpenWorld): RollUp {
  const plan = plannedScene(world.season);
  const [chosen, setChosen] = useState<Partial<Choices>>({});
  const [secretSeed] = useState(randomSeed);
  const [freshSeed, setFreshSeed] = useState<number | null>(null);
  const choices = useMemo(() => ({ ...choicesOf(world, plan), ...chosen }), [world, plan, chosen]);
  const scene = useMemo(
    () => plan ?? rollScene(world, { id: 'secret', seed: secretSeed, ...choices }),
    [world, plan, secretSeed, choices],
  );
  const save = (seed: number, wishes: Choices): void =>
    void keeper.save(planScene(rollScene(world, { id: freshId(), seed, ...wishes }), now()));
  return {
    ...choices,
    scene,
    isRolled: plan !== undefined,
    freshSeed,
    roll(): void {
      const seed = plan ? randomSeed() : secretSeed;
      setFreshSeed(seed);
      save(seed, choices);
    },
    choose(change): void {
      setChosen({ ...chosen, ...change });
      if (plan) save(plan.seed, { ...choices, ...change });
    },
  };
}
