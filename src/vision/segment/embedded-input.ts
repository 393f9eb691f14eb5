import { INPUTS } from '../image/network-weights';
import { type Crop, toCrop } from './crop';
import type { Click } from './outline';

// These must agree with models/examples.py.
const CLICK_PEAK_PX = 3;
const CLICK_HALO_PX = 24;
/** Levels: keeps a black crop's noise from being stretched. */
const CONTRAST_FLOOR = 24;

/** The embedded network's input: the colours with the exposure taken out, and a glow round each click. */
export function inputsFor(crop: Crop, colours: Float32Array, clicks: readonly Click[]): Float32Array {
  const pixels = crop.width * crop.height;
  let mean = 0;
  for (let at = 0; at < colours.length; at++) mean += colours[at] / colours.length;
  const gain = 1 / (0.4 * mean + CONTRAST_FLOOR);
  const inputs = new Float32Array(INPUTS * pixels);
  for (let pixel = 0; pixel < pixels; pixel++) {
    for (let channel = 0; channel < 3; channel++)
      inputs[INPUTS * pixel + channel] = (colours[3 * pixel + channel] - mean) * gain;
  }
  for (const click of clicks) {
    const { x, y } = toCrop(crop, click.at);
    for (let pixel = 0, at = click.effect === 'add' ? 3 : 4; pixel < pixels; pixel++, at += INPUTS) {
      const distance = Math.sqrt(((pixel % crop.width) - x) ** 2 + (Math.floor(pixel / crop.width) - y) ** 2);
      const glow = 1.5 * (Math.exp(-distance / CLICK_PEAK_PX) + Math.exp(-distance / CLICK_HALO_PX));
      inputs[at] = Math.max(inputs[at], glow);
    }
  }
  return inputs;
}
