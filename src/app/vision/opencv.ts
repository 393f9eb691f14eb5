import scriptAddress from '@opencvjs/web/lib/opencv_js.js?url';
import type { OpenCv } from '../../vision/image/opencv';
import { download } from './download';

/** An import tells nothing of its progress, so the script is fetched first, and then imported from the browser's cache. */
export async function loadOpenCv(onBytes: (bytes: number) => void): Promise<OpenCv> {
  await download(scriptAddress, onBytes);
  const script: { default: () => Promise<OpenCv> } = await import(/* @vite-ignore */ scriptAddress);
  return script.default();
}
