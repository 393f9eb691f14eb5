// Writes the training examples, each as a row of float32: tsx models/body-shape/render.ts FILE TOYS
import { appendFileSync, writeFileSync } from 'node:fs';
import { Dice } from '../../src/dice/generator';
import { examplesOfOneToy } from './examples';

const [file, toys] = [process.argv[2], Number(process.argv[3])];
if (!file || !Number.isInteger(toys)) throw new Error('Give FILE TOYS');
const dice = new Dice(1);
writeFileSync(file, '');
for (let toy = 0; toy < toys; toy++) {
  const rows = examplesOfOneToy(dice).flatMap(({ inputs, levers, targets }) => [...inputs, ...levers, ...targets]);
  appendFileSync(file, new Uint8Array(Float32Array.from(rows).buffer));
}
