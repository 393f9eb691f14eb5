import { expect, test } from 'vitest';
import { phoneCamera } from '../../../fixtures/scene';
import { bystanders, NO_SHOT, roleOnUnmeasuredHill, withGround, withTap } from '../../../src/app/measure/shot';
import { verdictOn } from '../../../src/app/measure/verdict';
import { blockAt } from '../../support/block';

const camera = phoneCamera();
const FIGURE = { vehicle: false, scope: false, micro: false };
const tapping = (...toys) => toys.reduce(withTap, NO_SHOT);
const [left, middle, right] = [-20, 0, 20].map((xCm) => blockAt(camera, xCm, 0));

test('taps come in twos, and tapping the shooter again lets it go', () => {
  expect(tapping(left, right)).toMatchObject({ shooter: left, target: right });
  expect(tapping(left, right, middle)).toMatchObject({ shooter: middle, target: null });
  expect(tapping(left, blockAt(camera, -20.2, 0))).toMatchObject({ shooter: null, target: null });
});

test('a toy that was both tapped and found is shown once', () => {
  const found = structuredClone([left, middle, right]);
  expect(bystanders({ ...tapping(left, right), found })).toEqual([middle]);
});

test('two toys on one hill get no confident band until one answer gives both their height', () => {
  const hill = { view: middle.views[0], heightCm: 6, heightDeviationCm: 4 };
  const asked = tapping(...[-10, 10].map((xCm) => blockAt(camera, xCm, 0, structuredClone(hill), 12)));
  expect(asked.hills).toHaveLength(1);
  expect(verdictOn(asked.shooter, asked.target, FIGURE).call.confident).toBe(false);

  const told = withGround(asked, roleOnUnmeasuredHill(asked), 12);
  const { call, reading } = verdictOn(told.shooter, told.target, FIGURE);
  expect(roleOnUnmeasuredHill(told)).toBeUndefined();
  expect(told.hills).toMatchObject([{ heightCm: 12, heightDeviationCm: 0 }]);
  expect(call).toMatchObject({ band: 'medium', confident: true });
  expect(Math.abs(reading.lengthCm - 16)).toBeLessThan(1);
});

test('any toy can be given its height, and the other stays on the floor', () => {
  const told = withGround(tapping(left, blockAt(camera, 20, 0, 0, 10)), 'target', 10);
  expect([told.shooter.body.baseCm, told.target.body.baseCm]).toEqual([0, expect.closeTo(10)]);
});
