import { isSame } from '../../../archive/plain';
import type { Telling, ToldFighter, ToldSide } from '../../../combat/campaign/by-hand';
import { bannersFor } from '../../../combat/campaign/camps';
import { type Fielded, lineupOf } from '../../../combat/campaign/forces';
import type { RosterUnit } from '../../../combat/campaign/roster';
import type { StoryScene } from '../../../combat/campaign/scene';
import { freshId } from '../../../storage/fresh-id';
import { localDay } from '../../../text/local-time';
import type { OpenWorld } from '../use-world';

export const today = (): string => localDay(new Date());

export const fighterFrom = ({ id, name, size, portrait }: RosterUnit): ToldFighter => ({
  id,
  roster: id,
  name,
  size,
  ...(portrait && { portrait: portrait.picture }),
  fate: 'stood',
});

function blankTelling(world: OpenWorld, scene: StoryScene | undefined): Telling {
  const banners = scene ? [scene.attacker, scene.defender] : bannersFor(world.season, world.roster);
  const fielded = scene ? lineupOf(scene, world).units : [];
  const told = ({ id, rosterId, size }: Fielded): ToldFighter => {
    const unit = world.roster.find((each) => each.id === rosterId);
    return unit ? fighterFrom(unit) : { id, name: size, size, fate: 'stood' };
  };
  const sides = banners.map(
    ({ id, name }): ToldSide => ({
      army: id,
      name,
      won: false,
      honored: false,
      fighters: fielded.filter(({ army }) => army === id).map(told),
    }),
  );
  return { id: freshId(), title: '', foughtOn: today(), sides, story: '', moment: '', ...(scene && { scene }) };
}

/** A draft goes along to a scene that was rolled since. Sides that nobody has touched become that scene's own. */
export function tellingFor(world: OpenWorld, scene: StoryScene | undefined, draft: Telling | null): Telling {
  if (!draft) return blankTelling(world, scene);
  if (draft.scene?.id === scene?.id) return draft;
  const isUntouched = isSame(draft.sides, blankTelling(world, draft.scene).sides);
  const keepsHonors = draft.scene?.objective === scene?.objective;
  const sides = isUntouched
    ? blankTelling(world, scene).sides
    : draft.sides.map((side) => ({ ...side, honored: side.honored && keepsHonors }));
  return { ...draft, sides, scene };
}
