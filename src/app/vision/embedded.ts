import plainWasm from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm.wasm?url';
import simdWasm from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm?url';
import threadedWasm from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-threaded-simd.wasm?url';
import weightsAddress from '../../../models/outliner.bin?url';
import { EmbeddedSegmenter } from '../../vision/segment/embedded';
import { download } from './download';

export async function loadEmbedded(onBytes: (bytes: number) => void = () => undefined): Promise<EmbeddedSegmenter> {
  const weights = await download(weightsAddress, onBytes);
  return EmbeddedSegmenter.load(new Uint8Array(await weights.arrayBuffer()), {
    'tfjs-backend-wasm.wasm': plainWasm,
    'tfjs-backend-wasm-simd.wasm': simdWasm,
    'tfjs-backend-wasm-threaded-simd.wasm': threadedWasm,
  });
}
