import plainWasm from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm.wasm?url';
import simdWasm from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm?url';
import threadedWasm from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-threaded-simd.wasm?url';
import weightsAddress from '../../../models/outliner.bin?url';
import { startOutliner } from '../../vision/outline/network-outliner';
import type { Outliner } from '../../vision/outline/outliner';

export async function loadOutliner(): Promise<Outliner> {
  const response = await fetch(weightsAddress);
  if (!response.ok) throw new Error(`The network's weights did not load: ${response.status}`);
  return startOutliner(new Uint8Array(await response.arrayBuffer()), {
    'tfjs-backend-wasm.wasm': plainWasm,
    'tfjs-backend-wasm-simd.wasm': simdWasm,
    'tfjs-backend-wasm-threaded-simd.wasm': threadedWasm,
  });
}
