import { badArgument, Failure } from '../failure';
import { segmenterModel } from './catalogue';
import { installModel } from './install';

/** The pretrained encoder's weights, fetched on first use. Null if the user wants none, or they cannot be had, which it says. */
export async function segmenterWeights(): Promise<Uint8Array | null> {
  const wanted = process.env.RANGEFINDER_SEGMENTER || 'pretrained';
  if (wanted === 'embedded') return null;
  if (wanted !== 'pretrained')
    throw badArgument(`RANGEFINDER_SEGMENTER must be pretrained or embedded, not ${wanted}.`);
  try {
    return (await installModel(segmenterModel())).bytes;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    process.stderr.write(`Going on with the embedded network, whose outlines are rougher. ${error.message}\n`);
    return null;
  }
}
