import { expect, test } from 'vitest';
import { phoneCamera } from '../../../fixtures/scene';
import { Checkpoint } from '../../../src/app/floor/checkpoint';
import { scene } from '../../../src/app/floor/scene-store';
import { applyCommand } from '../../../src/vision/scene/commands';
import { EMPTY_SCENE } from '../../../src/vision/track/objects/scene';
import { blockAt, sceneWith } from '../../support/block';

const request = { requests: [{ kind: 'auto' }], hints: {}, live: true, commands: [{ type: 'remove', id: 'p1' }] };
const answer = (changes = {}) => ({ calibration: { kind: 'sheet' }, isSettled: true, ...changes });

function afterFrames(...answers) {
  const checkpoint = new Checkpoint();
  const frames = answers.map(() => ({
    isOpen: true,
    close() {
      this.isOpen = false;
    },
  }));
  for (const [index, each] of answers.entries()) checkpoint.offer(frames[index], request, each, each.hasMoves);
  return { checkpoint, frames };
}

test.each([
  ['a settled frame', answer(), 1],
  ['a frame with a hand in it', answer({ isSettled: false }), 0],
  ['a move that was judged beside a hand', answer({ isSettled: false, hasMoves: true }), 1],
  ['a lost camera', answer({ calibration: { kind: 'refused' } }), 0],
])('after %s, just the right picture is kept', (_, second, kept) => {
  const { checkpoint, frames } = afterFrames(answer(), second);
  expect(checkpoint.recall().bitmap).toBe(frames[kept]);
  expect(frames.filter(({ isOpen }) => isOpen)).toEqual([frames[kept]]);
});

test('a picture that two workers have died over is given up', () => {
  const { checkpoint } = afterFrames(answer());
  expect([1, 2, 3].map(() => checkpoint.recall() !== null)).toEqual([true, true, false]);
});

test("a command outlasts a worker's scene that was made without it, and a new worker is told everything", () => {
  const known = sceneWith({ a: blockAt(phoneCamera(), 0, 0), b: blockAt(phoneCamera(), 20, 0) });
  scene.receive(known);
  scene.command({ type: 'remove', id: 'a' });
  scene.receive(structuredClone(known));
  expect(scene.state.objects.map(({ id }) => id)).toEqual(['b']);
  scene.resend();
  expect(scene.takeUnsent().reduce(applyCommand, EMPTY_SCENE)).toEqual(scene.state);
});
