import plainWasm from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm.wasm?url';
import simdWasm from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm?url';
import threadedWasm from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-threaded-simd.wasm?url';
import weightsAddress from '../../../models/outliner.bin?url';
import { startOutliner } from '../../vision/outline/network-outliner';
import type { Outliner } from '../../vision/outline/outliner';
import { download } from './download';

export async function loadOutliner(onBytes: (bytes: number) => void = () => undefined): Promise<Outliner> {
  const weights = await download(weightsAddress, onBytes);
  return startOutliner(new Uint8Array(await weights.arrayBuffer()), {
    'tfjs-backend-wasm.wasm': plainWasm,
    'tfjs-backend-wasm-simd.wasm': simdWasm,
    'tfjs-backend-wasm-threaded-simd.wasm': threadedWasm,
  });
}
