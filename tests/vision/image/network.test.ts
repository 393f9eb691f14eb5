import { readFileSync } from 'node:fs';
import { memory } from '@tensorflow/tfjs';
import { describe, expect, it } from 'vitest';
import probe from '../../../models/probe.json';
import { loadNetwork } from '../../../src/vision/image/network';
import { INPUTS } from '../../../src/vision/image/network-weights';

const weights = readFileSync('models/outliner.bin');
const network = await loadNetwork(weights);
const { width, height, every } = probe;
const input = Float32Array.from({ length: width * height * INPUTS }, (_, place) => Math.sin(place * place * 1e-6));

describe('the network in TensorFlow.js', () => {
  it.each(['mask', 'cells'])('gives the %s that PyTorch gave, but for the rounding of its weights', (output) => {
    const values = network.run(input, width, height)[output].filter((_, place) => place % every === 0);
    expect(values).toHaveLength(probe[output].length);
    const errors = probe[output].map((recorded, place) => Math.abs(values[place] - recorded));
    expect(Math.max(...errors)).toBeLessThan(0.05);
    expect(Math.max(...probe[output]) - Math.min(...probe[output])).toBeGreaterThan(1);
  });

  it('surveys to the same cells, and keeps no tensor', () => {
    const before = memory().numTensors;
    expect(network.survey(input, width, height)).toEqual(network.run(input, width, height).cells);
    expect(memory().numTensors).toBe(before);
  });

  it('has weights of 4 MB at most', () => {
    expect(weights.length).toBeLessThanOrEqual(4e6);
  });

  it('refuses weights that were cut short', async () => {
    await expect(loadNetwork(weights.subarray(0, 1000))).rejects.toThrow(/weights are damaged: they have 1000 bytes/);
  });
});
