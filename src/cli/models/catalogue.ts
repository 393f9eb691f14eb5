// The publishers' weights, which are not in this repository.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SEGMENTER_WEIGHTS } from '../../hosting/segmenter-weights';
import { cacheFolder } from '../cache-folder';
import { packageFile } from '../package-files';
import { encoderWeights } from './encoder-weights';
import type { Model } from './install';

const SAM_REVISION = 'de431c4043854a71d8101e17995dfe596bf101a5';

export const segmenterModel = (): Model => ({
  name: 'segmenter',
  published: {
    file: 'model.safetensors',
    address: `${process.env.HF_ENDPOINT || 'https://huggingface.co'}/facebook/sam2.1-hiera-tiny/resolve/${SAM_REVISION}/model.safetensors`,
    bytes: 155_908_064,
    sha256: '48c14467e5cf9e51870511feb72c89688e82dd74523142c0538b663e193ac2a7',
  },
  path: join(cacheFolder(), SEGMENTER_WEIGHTS.file),
  sha256: SEGMENTER_WEIGHTS.sha256,
  convert: async (checkpoint) =>
    encoderWeights(checkpoint, JSON.parse(await readFile(packageFile('models/segmenter/encoder.json'), 'utf8'))),
});

const COCO_FILE = 'coco_ssd_mobilenet_v1_1.0_quant_2018_06_29.tflite';
const COCO_COMMIT = 'dd3362ea685bb7ab1f7268c81ec567d3b720ae57';
const COCO_SHA_256 = '61d598093ed03ed41aa47c3a39a28ac01e960d6a810a5419b9a5016a1e9c469b';

export const detectorModel = (): Model => ({
  name: 'detector',
  published: {
    file: COCO_FILE,
    address: `https://raw.githubusercontent.com/tensorflow/tflite-support/${COCO_COMMIT}/tensorflow_lite_support/cc/test/testdata/task/vision/${COCO_FILE}`,
    bytes: 4_185_023,
    sha256: COCO_SHA_256,
  },
  path: packageFile(`models/detector/${COCO_FILE}`),
  sha256: COCO_SHA_256,
  // Kept beside the model, so that a build without the model is without the runtime's 11 MB too.
  runtime: ['js', 'wasm'].map((ending) => `@mediapipe/tasks-vision/vision_wasm_module_internal.${ending}`),
});
