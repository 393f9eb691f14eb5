// These layers mirror models/tape/network.py, which writes the weights in the same order.
import { add, dispose, fused, type Tensor4D, tensor4d, tidy } from '@tensorflow/tfjs';
import { digestOf, probeOf } from '../../../image/known-answer';
import { type KernelShape, type Layer, loadLayers, type WasmPaths } from '../../../image/layers';
import { DIGIT_CLASSES, MARK_OUTPUT, ROWS, STRIDE, type TapeReader } from './reader';

const WIDTH = 96;
const STEM: readonly { readonly shape: KernelShape; readonly stride: number }[] = [
  { shape: [5, 5, 1, 24], stride: 2 },
  { shape: [3, 3, 24, 24], stride: 1 },
  { shape: [3, 3, 24, 48], stride: 2 },
  { shape: [3, 3, 48, 48], stride: 1 },
  { shape: [ROWS / STRIDE, 1, 48, WIDTH], stride: 1 },
];
const DILATIONS = [1, 2, 4, 8, 16];

const SHAPES: readonly KernelShape[] = [
  ...STEM.map(({ shape }) => shape),
  ...DILATIONS.map((): KernelShape => [1, 3, WIDTH, WIDTH]),
  [3, 3, 48, 48],
  [1, 1, 48, DIGIT_CLASSES],
  [1, 1, WIDTH, MARK_OUTPUT.count],
];

/** TensorFlow.js takes a kernel for square when its padding is a number, so the others name theirs. */
function forward(layers: readonly Layer[], input: Tensor4D): Tensor4D[] {
  const [numeralLayer, numeralHead, markHead] = layers.slice(-3);
  const stemLayer = (x: Tensor4D, at: number): Tensor4D =>
    fused.conv2d({
      x,
      ...layers[at],
      strides: STEM[at].stride,
      pad: STEM[at].shape[1] >> 1 || 'valid',
      activation: 'relu',
    });
  const residual = (x: Tensor4D, layer: Layer, dilation: number): Tensor4D =>
    add(x, fused.conv2d({ x, ...layer, strides: 1, dilations: [1, dilation], pad: 'same', activation: 'relu' }));
  const head = (x: Tensor4D, layer: Layer): Tensor4D => fused.conv2d({ x, ...layer, strides: 1, pad: 0 });
  const last = STEM.length - 1;
  const cells = [...Array(last).keys()].reduce(stemLayer, input);
  const context = DILATIONS.reduce(
    (x, dilation, at) => residual(x, layers[STEM.length + at], dilation),
    stemLayer(cells, last),
  );
  return [head(residual(cells, numeralLayer, 2), numeralHead), head(context, markHead)];
}

export async function loadTapeReader(weights: Uint8Array, wasmPaths?: WasmPaths): Promise<TapeReader> {
  const layers = await loadLayers('tape reader', SHAPES, weights, wasmPaths);
  return (pixels) => {
    const outputs = tidy(() => forward(layers, tensor4d(pixels, [1, ROWS, pixels.length / ROWS, 1])));
    const [digits, marks] = outputs.map((output) => output.dataSync<'float32'>());
    dispose(outputs);
    return { steps: marks.length / MARK_OUTPUT.count, marks, digits };
  };
}

const PROBE_COLUMNS = 96;

export function probeTapeReader(reader: TapeReader): number[] {
  const { marks, digits } = reader(probeOf(ROWS * PROBE_COLUMNS));
  return digestOf([marks, digits]);
}
