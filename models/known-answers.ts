// Writes known-answers.json, which the app holds each network to as it loads. Run it after any change of weights.
import { readFile, writeFile } from 'node:fs/promises';
import { segmenterWeights } from '../src/cli/models/segmenter-weights';
import { rounded } from '../src/cli/print';
import { loadTapeReader, probeTapeReader } from '../src/vision/calibrate/tape/read/network';
import { loadNetwork, probeNetwork } from '../src/vision/image/network';
import { loadSam, probeSam } from '../src/vision/image/sam';
import { PRETRAINED_FRAMING } from '../src/vision/segment/settings';

const fileOf = (name: string): Promise<Uint8Array> => readFile(new URL(name, import.meta.url));
const [encoder, decoder, encoderWeights] = await Promise.all([
  fileOf('segmenter/encoder.onnx'),
  fileOf('segmenter/decoder.onnx'),
  segmenterWeights(),
]);
if (!encoderWeights) throw new Error("The segmenter's weights are needed: run npm run models -- segmenter.");

const digests = {
  embedded: probeNetwork(await loadNetwork(await fileOf('outliner.bin'))),
  tape: probeTapeReader(await loadTapeReader(await fileOf('tape-reader.bin'))),
  segmenter: await probeSam(
    await loadSam({ encoder, encoderWeights, decoder }, { threads: 1 }),
    PRETRAINED_FRAMING.side,
  ),
};
const text = JSON.stringify(digests, (_, value) => (typeof value === 'number' ? rounded(value, 3) : value));
await writeFile(new URL('known-answers.json', import.meta.url), `${text}\n`);
