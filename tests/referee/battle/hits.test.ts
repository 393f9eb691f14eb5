import { expect, test } from 'vitest';
import { phoneCamera } from '../../../fixtures/scene';
import { unitOf } from '../../../src/combat/battle/queries/lookup';
import { project } from '../../../src/geometry/camera';
import { tablePoint } from '../../../src/geometry/units';
import { actionOf, cropFor } from '../../../src/referee/battle/action';
import { spokenAim } from '../../../src/referee/battle/calls';
import { choresOf, hitEvents, missEvents } from '../../../src/referee/battle/hits';
import { oddsFor, wouldBounce } from '../../../src/referee/battle/odds';
import { planOf } from '../../../src/referee/battle/plan';
import { duel, played } from './support';

const AIM = { unit: 'hero', target: 'foe' };
const planIn = ({ battle }) => planOf(battle, AIM, 0);
const hit = (game) => played(game, ...hitEvents(game.battle, planIn(game).outcome));

test('"Hit" folds in the dodge and gives up a spare part, which leaves a slide and a drop to do', () => {
  const game = hit(duel(30));
  expect(game.battle.waiting.kind).toBe('action');
  expect(unitOf(game.battle, 'foe').parts.map(({ kind }) => kind)).toEqual(['weapon', 'plain']);
  expect(
    choresOf(game)
      .map(({ kind }) => kind)
      .sort(),
  ).toEqual(['partLost', 'slid']);
});

test('with only named parts left, the owner still chooses', () => {
  const parts = ['hat', 'cape', 'boots'].map((id) => ({ id, name: id, kind: 'plain' }));
  expect(hit(duel(30, {}, { parts })).battle.waiting.kind).toBe('lose');
});

test('"Miss" spends the action and is not worth a photograph', () => {
  const game = played(duel(30), ...missEvents(planIn(duel(30)).outcome));
  expect([game.battle.turn.active.actionsLeft, game.battle.loose, actionOf(game)]).toEqual([2, [], null]);
});

test("a hit's photograph holds both toys, and is smaller than the picture", () => {
  const [game, camera] = [hit(duel(8)), phoneCamera({ distanceCm: 150 })];
  const [left, , right] = cropFor(camera, game.battle, actionOf(game));
  const xs = game.battle.units.map(({ at }) => project(camera, at).x);
  expect([left < Math.min(...xs), right > Math.max(...xs), right - left < camera.width / 2]).toEqual([
    true,
    true,
    true,
  ]);
});

test('the aim is spoken as a child would say it', () => {
  expect(spokenAim(duel(30).battle, planIn(duel(30)))).toBe('Long range: four, five or six!');
});

test('the odds are those from where the toy stands, or would stand, even before its weapon is picked', () => {
  const { battle } = duel(30, { parts: [{ id: 'gun', kind: 'weapon' }] });
  expect([oddsFor(battle, 'hero'), oddsFor(battle, 'hero', tablePoint(15, 0, 0))].map(({ foe }) => foe.band)).toEqual([
    'long',
    'medium',
  ]);
});

test('a weapon that would bounce is known before it is picked', () => {
  const { battle } = duel(30, { parts: [{ id: 'gun', kind: 'weapon' }] }, { armor: 'armored', weakSides: [] });
  expect([1, 4].map((tier) => wouldBounce(battle, AIM, { id: 'gun', kind: 'weapon', tier }))).toEqual([true, false]);
});
