import { expect, it } from 'vitest';
import { withArmyWorn, withCostume } from '../../src/app/base-battle/costumes/costumes';
import { newRosterUnit } from '../../src/combat/campaign/roster';

const portrait = { picture: 'picture', width: 1, height: 1 };
const toy = (id, size, more = { portrait }) => newRosterUnit({ id, name: id, size, addedAt: 0, ...more });

it('an army dresses its side from the strongest troop down, and leaves the other side alone', () => {
  const army = [toy('knight', 'figure'), toy('drawn', 'titan', {}), toy('robot', 'titan'), toy('tank', 'vehicle')];
  const worn = withArmyWorn({ 'blue-0': 'old', 'red-0': 'theirs' }, 0, army);
  expect(worn).toEqual({ 'blue-7': 'robot', 'blue-6': 'tank', 'blue-5': 'knight', 'red-0': 'theirs' });
  expect(withCostume(worn, { owner: 0, troop: 6 }, undefined)).not.toHaveProperty('blue-6');
  expect(withArmyWorn(worn, 0, [])).toEqual({ 'red-0': 'theirs' });
});
