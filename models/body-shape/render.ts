// Writes both models' training examples, each as a row of float32: tsx models/body-shape/render.ts FOLDER TOYS
import { appendFileSync, writeFileSync } from 'node:fs';
import { Dice } from '../../src/dice/generator';
import { examplesOfOneToy } from './examples';

const [folder, toys] = [process.argv[2], Number(process.argv[3])];
if (!folder || !Number.isInteger(toys)) throw new Error('Give FOLDER TOYS');
const [shapes, sizes] = [`${folder}/body-shapes.bin`, `${folder}/sizes.bin`];
const append = (file: string, values: number[]): void =>
  appendFileSync(file, new Uint8Array(Float32Array.from(values).buffer));
const dice = new Dice(1);
for (const file of [shapes, sizes]) writeFileSync(file, '');
for (let toy = 0; toy < toys; toy++) {
  const examples = examplesOfOneToy(dice);
  append(
    shapes,
    examples.flatMap(({ inputs, levers, targets }) => [...inputs, ...levers, ...targets]),
  );
  append(
    sizes,
    examples.flatMap(({ sizeRow }) => sizeRow),
  );
}
