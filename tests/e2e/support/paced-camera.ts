// A camera that shows each frame until the app has looked at it, so that a slow machine sees all of a video.
import type { Page } from '@playwright/test';
import { film, type Take } from '../../../fixtures/clip';
import { toSharp } from '../../../src/cli/picture';

const REDRAW_MS = 100;
/** The first look after a change may still get the frame before. */
const LOOKS_PER_FRAME = 2;

/** Call it before the app is opened. It also notes what the app says aloud, and whether it keeps the screen awake. */
export async function plugInPacedCamera(page: Page, size: { width: number; height: number }): Promise<void> {
  await page.addInitScript(
    ({ width, height, redrawMs }) => {
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const context = canvas.getContext('2d');
      const phone = { frame: null, looks: 0, mostLooks: 0, spoken: [], awake: false };
      const decode = createImageBitmap.bind(window);
      setInterval(() => phone.looks < phone.mostLooks && context.drawImage(phone.frame, 0, 0), redrawMs);
      navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
      navigator.wakeLock.request = async () => {
        phone.awake = true;
        return { release: async () => Object.assign(phone, { awake: false }) };
      };
      speechSynthesis.getVoices = () => [{ localService: true, lang: 'en-GB' }];
      speechSynthesis.speak = ({ text }) => phone.spoken.push(text);
      Object.assign(window, {
        phone,
        SpeechSynthesisUtterance: class {
          constructor(text) {
            this.text = text;
          }
        },
        createImageBitmap: (source, ...rest) => {
          phone.looks += Number(source instanceof HTMLVideoElement);
          return decode(source, ...rest);
        },
        showFrame: async (base64, mostLooks) => {
          phone.frame = await decode(new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]));
          context.drawImage(phone.frame, 0, 0);
          Object.assign(phone, { looks: 0, mostLooks });
        },
      });
    },
    { width: size.width, height: size.height, redrawMs: REDRAW_MS },
  );
}

/** A frame with an arm in it stops the camera once it has been seen: an arm that waited for the test would be furniture. */
export async function show(page: Page, take: Take, seed = 0): Promise<void> {
  const jpeg = await toSharp(film(take, seed)).jpeg({ quality: 95 }).toBuffer();
  const mostLooks = take.arm ? LOOKS_PER_FRAME : Number.POSITIVE_INFINITY;
  await page.evaluate((frame) => window.showFrame(...frame), [jpeg.toString('base64'), mostLooks]);
}

/** The last frame stays in view. */
export async function play(page: Page, takes: readonly Take[]): Promise<void> {
  for (const [index, take] of takes.entries()) {
    await show(page, take, index);
    await page.waitForFunction((looks) => window.phone.looks >= looks, LOOKS_PER_FRAME, { polling: REDRAW_MS });
  }
}
