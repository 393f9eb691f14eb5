// The app's detector, alone in a worker.
import { detect, loadDetector } from '../../src/app/detector/detector';

self.onmessage = async ({ data: base64 }) => {
  await loadDetector();
  const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]));
  const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
  context.drawImage(bitmap, 0, 0);
  postMessage(detect(context.getImageData(0, 0, bitmap.width, bitmap.height)));
};
