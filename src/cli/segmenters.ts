import { readFile } from 'node:fs/promises';
import { EmbeddedSegmenter } from '../vision/segment/embedded';
import { pretrainedSegmenter } from '../vision/segment/pretrained';
import type { Segmenter } from '../vision/segment/segmenter';
import { segmenterWeights } from './models/segmenter-weights';
import { packageFile } from './package-files';

const modelFile = (name: string): Promise<Uint8Array> => readFile(packageFile(`models/${name}`));

export const loadEmbedded = async (): Promise<EmbeddedSegmenter> =>
  EmbeddedSegmenter.load(await modelFile('outliner.bin'));

/** The pretrained segmenter, or the embedded network where that cannot be had. */
export async function loadSegmenter(embedded?: EmbeddedSegmenter, threads?: number): Promise<Segmenter> {
  const [quick, encoderWeights] = await Promise.all([embedded ?? loadEmbedded(), segmenterWeights()]);
  if (!encoderWeights) return quick.standIn();
  const [{ loadSam }, encoder, decoder] = await Promise.all([
    import('../vision/image/sam'),
    modelFile('segmenter/encoder.onnx'),
    modelFile('segmenter/decoder.onnx'),
  ]);
  return pretrainedSegmenter(await loadSam({ encoder, encoderWeights, decoder }, { threads }), quick);
}
