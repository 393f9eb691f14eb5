// COCO-SSD, in a build made after `npm run models`. Any other build holds none of its files, and goes without.

import type { Picture } from '../../vision/image/picture';
import type { Detect, LabelledBox } from '../../vision/track/detect/people';

const FILES = import.meta.glob<string>('../../../models/detector/*.{tflite,wasm,js}', {
  query: '?url',
  import: 'default',
  eager: true,
});

/** Toys score low, and each box is checked before it is believed. */
const LEAST_SCORE = 0.25;

const addressOf = (ending: string): string | undefined =>
  Object.entries(FILES).find(([path]) => path.endsWith(ending))?.[1];

async function start(): Promise<Detect | null> {
  const [modelAssetPath, wasmLoaderPath, wasmBinaryPath] = ['.tflite', '.js', '.wasm'].map(addressOf);
  if (!modelAssetPath || !wasmLoaderPath || !wasmBinaryPath) return null;
  const { ObjectDetector } = await import('@mediapipe/tasks-vision');
  const detector = await ObjectDetector.createFromOptions(
    { wasmLoaderPath, wasmBinaryPath },
    { baseOptions: { modelAssetPath, delegate: 'CPU' }, scoreThreshold: LEAST_SCORE },
  );
  return ({ width, height, data }: Picture): LabelledBox[] =>
    detector
      .detect(new ImageData(data as Uint8ClampedArray<ArrayBuffer>, width, height))
      .detections.flatMap(({ boundingBox: box, categories: [{ categoryName: label, score }] }): LabelledBox[] =>
        box
          ? [{ label, score, box: [box.originX, box.originY, box.originX + box.width, box.originY + box.height] }]
          : [],
      );
}

let ready: Detect | null = null;
let loading: Promise<unknown> | undefined;

function goWithout(cause: unknown): LabelledBox[] {
  console.warn('Going on without the detector.', cause);
  ready = null;
  return [];
}

/** Settles once the detector is ready, or is known to be absent. Safari before 17 cannot run it in a worker. */
export function loadDetector(): Promise<unknown> {
  loading ??= start().then((started) => {
    ready = started;
  }, goWithout);
  return loading;
}

/** Sees nothing until the detector has loaded, which the first call sets going, and nothing once it has failed. */
export const detect: Detect = (picture) => {
  void loadDetector();
  try {
    return ready?.(picture) ?? [];
  } catch (cause) {
    return goWithout(cause);
  }
};
