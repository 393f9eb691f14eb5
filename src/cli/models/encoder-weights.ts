// Turns the published checkpoint into the file of weights that models/segmenter/encoder.onnx refers to.

/** Written beside the graph by models/segmenter/encoder_graph.py. */
export interface Recipe {
  readonly bytes: number;
  readonly tensors: readonly { readonly name: string; readonly offset: number; readonly bits: number }[];
}

type SafetensorsHeader = Record<string, { shape: number[]; data_offsets: [number, number] }>;

const ZERO_POINT = 128;
const LARGEST_STEP = 127;

/** A matrix of outputs by inputs, as bytes of inputs by outputs, followed by each output's scale. */
function quantised(matrix: Float32Array, outputs: number): Uint8Array {
  const inputs = matrix.length / outputs;
  const bytes = new Uint8Array(matrix.length + 4 * outputs);
  const scales = new Float32Array(bytes.buffer, matrix.length);
  for (let output = 0; output < outputs; output++) {
    const row = matrix.subarray(output * inputs, (output + 1) * inputs);
    scales[output] = row.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0) / LARGEST_STEP || 1;
    for (let input = 0; input < inputs; input++) {
      bytes[input * outputs + output] = ZERO_POINT + Math.round(row[input] / scales[output]);
    }
  }
  return bytes;
}

/** The same checkpoint gives the same bytes on every machine, so the result has a checksum of its own. */
export function encoderWeights(safetensors: Buffer, recipe: Recipe): Uint8Array {
  const dataStart = 8 + Number(safetensors.readBigUInt64LE());
  const header: SafetensorsHeader = JSON.parse(safetensors.toString('utf8', 8, dataStart));
  const weights = new Uint8Array(recipe.bytes);
  for (const { name, offset, bits } of recipe.tensors) {
    const { shape, data_offsets: span } = header[name];
    const bytes = new Uint8Array(safetensors.subarray(dataStart + span[0], dataStart + span[1]));
    weights.set(bits === 8 ? quantised(new Float32Array(bytes.buffer), shape[0]) : bytes, offset);
  }
  return weights;
}
