// Remakes weights.json: npm run train:body-shape
import { writeFileSync } from 'node:fs';
import * as tf from '@tensorflow/tfjs';
import '@tensorflow/tfjs-backend-wasm';
import { Dice } from '../../src/dice/generator';
import { SIDE_COUNT } from '../../src/vision/outline/body/shape-features';
import { examplesOfOneToy } from './examples';

const TOYS = 4000;
const HIDDEN_UNITS = [40, 32];
const STEPS = 12_000;
const BATCH = 128;
const FIRST_RATE = 0.006;
/** In radii: the error left where a tangent is upright, which is the outline's own. */
const LEAST_ERROR = 0.02;

await tf.setBackend('wasm');
const dice = new Dice(1);
const examples = Array.from({ length: TOYS }, () => examplesOfOneToy(dice)).flat();
const widths = [examples[0].inputs.length, ...HIDDEN_UNITS, 2 * (SIDE_COUNT + 1)];
const layers = widths.slice(1).map((width, depth) => ({
  weights: tf.variable(tf.randomNormal([widths[depth], width], 0, widths[depth] ** -0.5, 'float32', depth + 1)),
  biases: tf.variable(tf.zeros([width])),
}));

/** The Laplace negative log-likelihood of a random batch. */
function loss(): tf.Scalar {
  const batch = Array.from({ length: BATCH }, () => dice.pick(examples));
  const column = (name: 'inputs' | 'levers' | 'targets'): tf.Tensor =>
    tf.tensor2d(batch.map((example) => [...example[name]]));
  const outputs = layers.reduce((values, { weights, biases }, depth) => {
    const sums = values.matMul(weights).add(biases);
    return depth < layers.length - 1 ? sums.tanh() : sums;
  }, column('inputs'));
  const [heights, logErrors] = tf.split(outputs, 2, 1);
  const levers = column('levers');
  const expected = levers
    .mul(logErrors.exp())
    .square()
    .add(LEAST_ERROR ** 2)
    .sqrt();
  return levers.mul(heights).sub(column('targets')).abs().div(expected).add(expected.log()).mean();
}

const optimiser = tf.train.adam(FIRST_RATE);
for (let step = 0; step < STEPS; step++) {
  Object.assign(optimiser, { learningRate: FIRST_RATE * (1 - step / STEPS) });
  optimiser.minimize(loss);
}

const plain = layers.map(({ weights, biases }) => ({ weights: weights.arraySync(), biases: biases.arraySync() }));
const shortened = (_: string, value: unknown): unknown =>
  typeof value === 'number' ? Number(value.toFixed(3)) : value;
writeFileSync(new URL('weights.json', import.meta.url), `${JSON.stringify(plain, shortened)}\n`);
