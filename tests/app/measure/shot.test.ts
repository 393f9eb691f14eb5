import { expect, test } from 'vitest';
import { phoneCamera } from '../../../fixtures/scene';
import { NO_PICKS, picksAfterTap, shotIn } from '../../../src/app/measure/shot';
import { verdictOn } from '../../../src/app/measure/verdict';
import { objectWithId } from '../../../src/vision/track/objects/scene';
import { blockAt, sceneWith } from '../../support/block';

const camera = phoneCamera();
const FIGURE = { size: 'figure', scope: false, micro: false };
const [left, middle, right] = [-20, 0, 20].map((xCm) => blockAt(camera, xCm, 0));
const scene = sceneWith({ left, middle, right });
const withRight = (visibility) => ({ ...scene, objects: scene.objects.with(2, { ...scene.objects[2], visibility }) });
const tap = (things) => (picks, id) => ({
  ...picks,
  ...picksAfterTap(shotIn(things, picks), objectWithId(things, id)),
});
const tapping = (...ids) => ids.reduce(tap(scene), NO_PICKS);

test('taps come in twos, and tapping the shooter again lets it go', () => {
  expect(tapping('left', 'right')).toMatchObject({ shooter: 'left', target: 'right' });
  expect(tapping('left', 'right', 'middle')).toMatchObject({ shooter: 'middle', target: null });
  expect(tapping('left', 'left')).toMatchObject({ shooter: null, target: null });
});

test('a tap stands in for a toy that has gone, and keeps the other', () => {
  expect(tap(withRight('gone'))(tapping('left', 'right'), 'middle')).toMatchObject({
    shooter: 'left',
    target: 'middle',
  });
});

test('the bystanders are the other toys that are still there', () => {
  expect(shotIn(scene, tapping('left')).bystanders.map(({ id }) => id)).toEqual(['middle', 'right']);
  expect(shotIn(withRight('gone'), tapping('left')).bystanders.map(({ id }) => id)).toEqual(['middle']);
});

test('no band is confident while a hand is over one of the toys', () => {
  const isConfident = ({ objects }) => verdictOn(objects[0], objects[2], FIGURE).call.confident;
  expect([scene, withRight('hidden')].map(isConfident)).toEqual([true, false]);
});
