// What our two small networks share: TensorFlow.js's backend, and their files of weights.
import { env, setBackend, type Tensor1D, type Tensor4D, tensor1d, tensor4d } from '@tensorflow/tfjs';
import { setWasmPaths } from '@tensorflow/tfjs-backend-wasm';

/** Where a browser finds TensorFlow.js's wasm files: their folder's address, or an address for each file's name. */
export type WasmPaths = Parameters<typeof setWasmPaths>[0];

/** Rows, columns, inputs and outputs. */
export type KernelShape = [number, number, number, number];

export interface Layer {
  readonly filter: Tensor4D;
  readonly bias: Tensor1D;
}

const sizeOf = (shape: KernelShape): number => shape[0] * shape[1] * shape[2] * shape[3];
const BYTES_PER_WEIGHT = 2;
/** What one step of a float16's fraction is worth, for each exponent. */
const STEPS = Array.from({ length: 32 }, (_, exponent) => 2 ** (Math.max(1, exponent) - 25));

function fromFloat16(bits: number): number {
  const exponent = (bits >> 10) & 31;
  const size = ((bits & 1023) + (exponent ? 1024 : 0)) * STEPS[exponent];
  return bits & 0x8000 ? -size : size;
}

let backend: Promise<boolean> | undefined;

/** For a device whose SIMD is faulty. Call it before any network is loaded. */
export const withoutSimd = (): void => env().set('WASM_HAS_SIMD_SUPPORT', false);

async function startBackend(wasmPaths?: WasmPaths): Promise<void> {
  if (!backend) {
    if (wasmPaths) setWasmPaths(wasmPaths);
    // Threads need a cross-origin isolated page, and gain little on pictures this small.
    env().set('WASM_HAS_MULTITHREAD_SUPPORT', false);
    backend = setBackend('wasm');
  }
  if (!(await backend)) throw new Error('TensorFlow.js could not start its WebAssembly backend.');
}

/** The file holds each layer's kernel and then its bias, as little-endian float16. `owner` names it in an error. */
export async function loadLayers(
  owner: string,
  shapes: readonly KernelShape[],
  bytes: Uint8Array,
  wasmPaths?: WasmPaths,
): Promise<Layer[]> {
  const expected = BYTES_PER_WEIGHT * shapes.reduce((sum, shape) => sum + sizeOf(shape) + shape[3], 0);
  if (bytes.length !== expected)
    throw new Error(
      `The ${owner}'s weights are damaged: they have ${bytes.length} bytes, and should have ${expected}.`,
    );
  await startBackend(wasmPaths);
  let at = 0;
  const take = (count: number): Float32Array => {
    const values = new Float32Array(count);
    for (let index = 0; index < count; index++, at += BYTES_PER_WEIGHT) {
      values[index] = fromFloat16(bytes[at] | (bytes[at + 1] << 8));
    }
    return values;
  };
  return shapes.map((shape) => ({ filter: tensor4d(take(sizeOf(shape)), shape), bias: tensor1d(take(shape[3])) }));
}
