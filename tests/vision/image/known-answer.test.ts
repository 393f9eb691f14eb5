import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { probeTapeReader } from '../../../src/vision/calibrate/tape/read/network';
import { checkAnswer, WrongAnswer } from '../../../src/vision/image/known-answer';
import { EmbeddedSegmenter } from '../../../src/vision/segment/embedded';
import { readers } from '../../support/readers';

test('the tape reader gives its known answer, and one wrong number is noticed', () => {
  const digest = probeTapeReader(readers.tapes);
  expect(() => checkAnswer('tape', digest)).not.toThrow();
  for (const wrong of [digest[5] + 1, Number.NaN])
    expect(() => checkAnswer('tape', digest.with(5, wrong))).toThrow(WrongAnswer);
});

test('an embedded network whose sums are wrong does not load', async () => {
  await expect(EmbeddedSegmenter.load(readFileSync('models/outliner.bin').fill(0, 0, 600))).rejects.toThrow(
    WrongAnswer,
  );
});
