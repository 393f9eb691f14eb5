import { expect, test } from 'vitest';
import { Recollection } from '../../../src/app/floor/recollection';

const brief = { requests: [], hints: {}, live: true, errand: { instructions: [], wantsReport: false } };
const unit = { id: 'knight', sighting: { size: 'steed' }, facingDeg: 90 };
const part = { id: 'p1', from: 'knight', place: { x: 1, y: 2, z: 0 } };
const seen = (changes = {}) => ({
  result: { kind: 'sheet' },
  report: { status: 'watching', units: [unit], parts: [part], questions: [], events: [], ...changes },
});

function afterFrames(...answers) {
  const recollection = new Recollection();
  const frames = answers.map(() => ({
    isOpen: true,
    close() {
      this.isOpen = false;
    },
  }));
  for (const [index, answer] of answers.entries()) recollection.noteAnswer(frames[index], brief, answer);
  return { recollection, frames };
}

test.each([
  ['a settled frame', seen(), 1],
  ['a frame with a hand in it', seen({ status: 'waiting' }), 0],
  ['a move that was judged beside a hand', seen({ status: 'waiting', events: [{ type: 'unit-moved' }] }), 1],
  ['a toy that has no name yet', seen({ questions: [{}], events: [{ type: 'question' }] }), 0],
  ['a lost camera', { ...seen(), result: { kind: 'refused' } }, 0],
])('after %s, just the right picture is kept', (_, answer, kept) => {
  const { recollection, frames } = afterFrames(seen(), answer);
  expect(recollection.recall().bitmap).toBe(frames[kept]);
  expect(frames.filter(({ isOpen }) => isOpen)).toEqual([frames[kept]]);
});

test('a new worker is told of hills, units and parts, and then of what the old one never answered', () => {
  const { recollection, frames } = afterFrames(seen());
  recollection.noteErrand({ instructions: [{ type: 'hills', hills: [] }] });
  recollection.noteAnswer({ ...frames[0] }, brief, seen());
  recollection.noteErrand({ instructions: [{ type: 'forget', id: 'p1' }] });
  expect(recollection.recall().brief.errand.instructions).toMatchObject([
    { type: 'hills' },
    { type: 'follow', unit: 'knight', size: 'steed', facingDeg: 90 },
    { type: 'part-is-here', part: 'p1', place: part.place },
    { type: 'forget' },
  ]);
});

test('a picture that two workers have died over is given up', () => {
  const { recollection } = afterFrames(seen());
  expect([1, 2, 3].map(() => recollection.recall() !== null)).toEqual([true, true, false]);
});
