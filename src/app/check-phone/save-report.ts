import { ZipFile } from '../../archive/zip';
import { saveFile } from '../kit/save-file';
import { type Findings, PICTURE_NAME, readingsOf } from './readings';

/** Only pixels are written, so nothing that a photo's own file said, such as where it was taken, is in the report. */
async function pngOf(bitmap: ImageBitmap): Promise<Uint8Array> {
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
  canvas.getContext('2d')?.drawImage(bitmap, 0, 0);
  return new Uint8Array(await (await canvas.convertToBlob({ type: 'image/png' })).arrayBuffer());
}

export async function saveReport(bitmap: ImageBitmap, findings: Findings): Promise<void> {
  const zip = new ZipFile();
  await zip.add(PICTURE_NAME, await pngOf(bitmap), true);
  await zip.add('readings.json', new TextEncoder().encode(`${JSON.stringify(readingsOf(findings), null, 2)}\n`));
  await saveFile('rangefinder-check.zip', await zip.close());
}
