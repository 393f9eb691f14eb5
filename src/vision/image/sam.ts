// SAM 2.1 tiny on ONNX Runtime's plain wasm build. models/segmenter/ makes both graphs.
// In Node this name is that build. For a browser, vite.config.ts points it there.
import { env, InferenceSession, Tensor } from 'onnxruntime-web';
import { digestOf, probeOf } from './known-answer';

export interface SamFiles {
  readonly encoder: Uint8Array;
  readonly encoderWeights: Uint8Array;
  readonly decoder: Uint8Array;
}

export interface SamOptions {
  /** A browser must give the runtime's files; Node finds them. */
  readonly runtime?: { readonly scriptAddress: string; readonly wasm: Uint8Array };
  /** Left out, it is half of the cores up to four, and one in a page that is not isolated. */
  readonly threads?: number;
}

/** The outputs of models/segmenter/decoder.py, all as logits. */
export type SamAnswer = Readonly<
  Record<'mask' | 'candidates' | 'quality' | 'presence' | 'kind' | 'foreground', Float32Array>
>;

/** Answers clicks on one encoded crop. Each is x, y, and 1 to add or 0 to remove. */
export type Decode = (clicks: readonly (readonly [number, number, number])[]) => Promise<SamAnswer>;

/** Takes a square crop's red, green and blue levels. This is the slow part. */
export type Encode = (colours: Float32Array, side: number) => Promise<Decode>;

/** The name by which the encoder's graph refers to its weights. */
const WEIGHTS_FILE = 'encoder.weights';

export async function loadSam(files: SamFiles, { runtime, threads }: SamOptions = {}): Promise<Encode> {
  Object.assign(env.wasm, {
    wasmPaths: runtime && { mjs: runtime.scriptAddress },
    wasmBinary: runtime?.wasm,
    numThreads: threads,
  });
  const externalData = [{ path: WEIGHTS_FILE, data: files.encoderWeights }];
  const encoder = await InferenceSession.create(files.encoder, { externalData });
  const decoder = await InferenceSession.create(files.decoder);
  env.wasm.wasmBinary = undefined;
  return encoderOf(encoder, decoder);
}

/** Apart from `loadSam`, so that the closure does not keep the files in memory. */
function encoderOf(encoder: InferenceSession, decoder: InferenceSession): Encode {
  return async (levels, side) => {
    const colours = new Tensor(levels, [1, side, side, 3]);
    const features = await encoder.run({ colours });
    return async (clicks) => {
      const taps = new Tensor(Float32Array.from(clicks.flat()), [1, clicks.length, 3]);
      const outputs = await decoder.run({ ...features, colours, taps });
      return Object.fromEntries(Object.entries(outputs).map(([name, { data }]) => [name, data])) as SamAnswer;
    };
  };
}

export async function probeSam(encode: Encode, side: number): Promise<number[]> {
  const decode = await encode(
    probeOf(3 * side * side).map((value) => 128 + 100 * value),
    side,
  );
  const { mask, quality, presence } = await decode([[side / 2, side / 2, 1]]);
  return digestOf([mask, quality, presence]);
}
