// The pretrained segmenter. A build that lacks its weights has scripts/build/segmenter.ts empty this module.
import runtimeScript from 'onnxruntime-web/ort-wasm-simd-threaded.mjs?url';
import runtimeWasm from 'onnxruntime-web/ort-wasm-simd-threaded.wasm?url';
import decoderAddress from '../../../models/segmenter/decoder.onnx?url';
import encoderAddress from '../../../models/segmenter/encoder.onnx?url';
import { sum } from '../../geometry/statistics';
import { SEGMENTER_WEIGHTS } from '../../hosting/segmenter-weights';
import { checkAnswer } from '../../vision/image/known-answer';
import { loadSam, probeSam } from '../../vision/image/sam';
import type { EmbeddedSegmenter } from '../../vision/segment/embedded';
import { pretrainedSegmenter } from '../../vision/segment/pretrained';
import type { Segmenter } from '../../vision/segment/segmenter';
import { PRETRAINED_FRAMING } from '../../vision/segment/settings';
import { download } from './download';
import { release } from './release';

/** About the size of the four files together. A compressed answer's own length would be too small. */
const DOWNLOAD_BYTES = 48_300_000;

/** Plain HTTP on a network has no `crypto.subtle`, and only the length is checked there. */
async function isWhole(weights: Uint8Array<ArrayBuffer>): Promise<boolean> {
  if (!crypto.subtle) return weights.length === SEGMENTER_WEIGHTS.bytes;
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', weights));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('') === SEGMENTER_WEIGHTS.sha256;
}

async function load(embedded: EmbeddedSegmenter, onProgress: (share: number) => void): Promise<Segmenter> {
  const weightsAddress = new URL(/* @vite-ignore */ SEGMENTER_WEIGHTS.file, import.meta.url).href;
  const fetched = new Map<string, number>();
  const bytesOf = async (address: string): Promise<Uint8Array<ArrayBuffer>> => {
    const file = await download(address, (bytes) => {
      fetched.set(address, bytes);
      onProgress(Math.min(1, sum([...fetched.values()]) / DOWNLOAD_BYTES));
    });
    return new Uint8Array(await file.arrayBuffer());
  };
  const [encoderWeights, encoder, decoder, wasm] = await Promise.all(
    [weightsAddress, encoderAddress, decoderAddress, runtimeWasm].map(bytesOf),
  );
  if (!(await isWhole(encoderWeights))) throw new Error(`${weightsAddress} is damaged.`);
  const encode = await loadSam(
    { encoder, encoderWeights, decoder },
    { runtime: { scriptAddress: runtimeScript, wasm } },
  );
  for (const file of [encoderWeights, encoder, decoder]) release(file);
  checkAnswer('segmenter', await probeSam(encode, PRETRAINED_FRAMING.side));
  return pretrainedSegmenter(encode, embedded);
}

export const loadPretrained: typeof load | undefined = load;
