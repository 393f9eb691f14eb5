import { add, dispose, fused, image, type Tensor4D, tensor4d, tidy } from '@tensorflow/tfjs';
import { digestOf, probeOf } from './known-answer';
import { type Layer, loadLayers, type WasmPaths } from './layers';
import { DEPTHS, INPUTS, SHAPES } from './network-weights';

/** An input's width and height are multiples of this. */
export const SIDE_STEP = 32;
/** Pixels along the side of a cell. */
export const CELL = 4;

export interface NetworkOutput {
  /** The tapped thing's logit, for each pixel. */
  readonly mask: Float32Array;
  /** The values of CELL_OUTPUT, for each cell. */
  readonly cells: Float32Array;
}

export interface Network {
  /** Takes INPUTS values a pixel. */
  run(inputs: Float32Array, width: number, height: number): NetworkOutput;
  /** The cells alone, which is quicker. */
  survey(inputs: Float32Array, width: number, height: number): Float32Array;
}

function convolve(x: Tensor4D, { filter, bias }: Layer, strides = 1, activation: 'relu' | 'linear' = 'relu'): Tensor4D {
  return fused.conv2d({ x, filter, bias, strides, pad: filter.shape[0] >> 1, activation });
}

function forward(layers: readonly Layer[], input: Tensor4D, withMask: boolean): Tensor4D[] {
  const [cellLayer, cellHead, maskHead] = layers.slice(-3);
  let next = 0;
  let features = input;
  const skips = DEPTHS.map((depth) => {
    features = convolve(features, layers[next++], 2);
    for (let step = 0; step < depth; step++) features = add(features, convolve(features, layers[next++]));
    return features;
  });
  const rise = (coarse: Tensor4D, skip: Tensor4D): Tensor4D => {
    const enlarged = image.resizeNearestNeighbor(convolve(coarse, layers[next++]), [skip.shape[1], skip.shape[2]]);
    return convolve(add(enlarged, skip), layers[next++]);
  };
  const perCell = skips.slice(1, -1).reduceRight(rise, features);
  const cells = convolve(convolve(perCell, cellLayer), cellHead, 1, 'linear');
  return withMask ? [cells, convolve(rise(perCell, skips[0]), maskHead, 1, 'linear')] : [cells];
}

/** Spreads each half-size pixel's four channels over a 2 × 2 block. */
function unpackBlocks(blocks: Float32Array, width: number): Float32Array {
  const pixels = new Float32Array(blocks.length);
  for (let pixel = 0; pixel < pixels.length; pixel++) {
    const row = Math.floor(pixel / width);
    const column = pixel % width;
    pixels[pixel] = blocks[(row >> 1) * 2 * width + (column >> 1) * 4 + (row & 1) * 2 + (column & 1)];
  }
  return pixels;
}

const PROBE_SIDE = 64;

export const probeNetwork = (network: Network): number[] =>
  digestOf(Object.values(network.run(probeOf(PROBE_SIDE ** 2 * INPUTS), PROBE_SIDE, PROBE_SIDE)));

export async function loadNetwork(weights: Uint8Array, wasmPaths?: WasmPaths): Promise<Network> {
  const layers = await loadLayers('outliner', SHAPES, weights, wasmPaths);
  const outputsOf = (inputs: Float32Array, width: number, height: number, withMask: boolean): Float32Array[] => {
    // Arrays are read outside `tidy`, which would otherwise search every element of them for a tensor.
    const outputs = tidy(() => forward(layers, tensor4d(inputs, [1, height, width, INPUTS]), withMask));
    const values = outputs.map((output) => output.dataSync<'float32'>());
    dispose(outputs);
    return values;
  };
  return {
    run(inputs, width, height) {
      const [cells, blocks] = outputsOf(inputs, width, height, true);
      return { mask: unpackBlocks(blocks, width), cells };
    },
    survey: (inputs, width, height) => outputsOf(inputs, width, height, false)[0],
  };
}
