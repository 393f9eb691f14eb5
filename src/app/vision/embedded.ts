import plainWasm from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm.wasm?url';
import simdWasm from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm?url';
import threadedWasm from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-threaded-simd.wasm?url';
import weightsAddress from '../../../models/outliner.bin?url';
import tapeWeightsAddress from '../../../models/tape-reader.bin?url';
import { loadTapeReader, probeTapeReader } from '../../vision/calibrate/tape/read/network';
import type { TapeReader } from '../../vision/calibrate/tape/read/reader';
import { checkAnswer } from '../../vision/image/known-answer';
import { EmbeddedSegmenter } from '../../vision/segment/embedded';
import { download } from './download';

const WASM_PATHS = {
  'tfjs-backend-wasm.wasm': plainWasm,
  'tfjs-backend-wasm-simd.wasm': simdWasm,
  'tfjs-backend-wasm-threaded-simd.wasm': threadedWasm,
};

type OnBytes = (bytes: number) => void;

const bytesAt = async (address: string, onBytes: OnBytes): Promise<Uint8Array> =>
  new Uint8Array(await (await download(address, onBytes)).arrayBuffer());

export const loadEmbedded = async (onBytes: OnBytes = () => undefined): Promise<EmbeddedSegmenter> =>
  EmbeddedSegmenter.load(await bytesAt(weightsAddress, onBytes), WASM_PATHS);

export async function loadTapes(onBytes: OnBytes): Promise<TapeReader> {
  const reader = await loadTapeReader(await bytesAt(tapeWeightsAddress, onBytes), WASM_PATHS);
  checkAnswer('tape', probeTapeReader(reader));
  return reader;
}

export { withoutSimd } from '../../vision/image/layers';
