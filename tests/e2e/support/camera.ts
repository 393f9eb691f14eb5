import { execFileSync } from 'node:child_process';
import { mkdirSync, renameSync, rmSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { Vec3 } from '../../../src/geometry/units';
import type { Picture } from '../../../src/vision/image/picture';
import { CAMERA_FILE, SCRATCH } from './settings';

/** Gives the fake camera these pictures to play in a loop, from when the app next opens it. */
export function film(pictures: readonly Picture[], framesPerSecond = 1): void {
  const [{ width, height }] = pictures;
  const draft = `${CAMERA_FILE}.draft.y4m`;
  const source = ['-f', 'rawvideo', '-pix_fmt', 'rgba', '-s', `${width}x${height}`, '-r', `${framesPerSecond}`];
  mkdirSync(SCRATCH, { recursive: true });
  execFileSync('ffmpeg', ['-v', 'error', '-y', ...source, '-i', '-', '-pix_fmt', 'yuv420p', draft], {
    input: Buffer.concat(pictures.map(({ data }) => Buffer.from(data.buffer, data.byteOffset, data.length))),
  });
  renameSync(draft, CAMERA_FILE);
}

export const unplugCamera = (): void => rmSync(CAMERA_FILE, { force: true });

const GRAVITY = 9.81;

/** Holds an upright phone so that `down` is down in its camera's axes. Call it before the app is opened. */
export async function fakeGravity(page: Page, down: Vec3): Promise<void> {
  await page.context().grantPermissions(['accelerometer', 'gyroscope']);
  const devTools = await page.context().newCDPSession(page);
  const still = { x: 0, y: 0, z: 0 };
  const pull = { x: -GRAVITY * down.x, y: GRAVITY * down.y, z: GRAVITY * down.z };
  for (const [type, xyz] of Object.entries({ accelerometer: pull, 'linear-acceleration': still, gyroscope: still })) {
    await devTools.send('Emulation.setSensorOverrideEnabled', { enabled: true, type });
    await devTools.send('Emulation.setSensorOverrideReadings', { type, reading: { xyz } });
  }
}

/** Sends the app to the background and brings it back, after which it opens the camera afresh. */
export async function leaveAndReturn(page: Page): Promise<void> {
  for (const state of ['hidden', 'visible']) {
    await page.evaluate((value) => {
      Object.defineProperty(document, 'visibilityState', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, state);
    if (state === 'hidden') await page.locator('video').waitFor({ state: 'detached' });
  }
}
