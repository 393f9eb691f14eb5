// Appends training pictures to a folder: tsx models/data/render.ts FOLDER FIRST_SEED COUNT [held-out]
import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Dice } from '../../src/dice/generator';
import { renderBackground } from './backgrounds';
import { HELD_OUT, TRAINING } from './groups';
import { renderSprite } from './sprites';

const SPRITES_PER_BACKGROUND = 5;

const [folder, first, count] = [process.argv[2], Number(process.argv[3]), Number(process.argv[4])];
if (!folder || !Number.isInteger(first) || !Number.isInteger(count)) throw new Error('Give FOLDER FIRST_SEED COUNT');
const cast = process.argv[5] === 'held-out' ? HELD_OUT : TRAINING;
mkdirSync(folder, { recursive: true });
for (let seed = first; seed < first + count; seed++) {
  const dice = new Dice(seed);
  appendFileSync(join(folder, 'sprites.bin'), Buffer.from(renderSprite(dice, cast)));
  if (seed % SPRITES_PER_BACKGROUND === 0)
    appendFileSync(join(folder, 'backgrounds.bin'), Buffer.from(renderBackground(dice)));
}
