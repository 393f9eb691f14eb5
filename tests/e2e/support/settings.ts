import { resolve } from 'node:path';

export const LOOPBACK = '127.0.0.1';
/** Two runs can share a machine when each has its own port and build. */
export const PORT = Number(process.env.RANGEFINDER_PORT ?? 4719);
export const DIST = resolve(process.env.RANGEFINDER_DIST ?? 'dist');
export const SCRATCH = resolve(`test-results/port-${PORT}`);

/** Chromium's fake camera plays this file. While there is no such file, there is no camera. Each worker has its own. */
export const CAMERA_FILE = `${SCRATCH}/camera-${process.env.TEST_PARALLEL_INDEX ?? 0}.y4m`;

export const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  reducedMotion: 'reduce',
} as const;

export const CHROMIUM_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
  '--disable-quic',
  '--use-fake-device-for-media-stream',
  `--use-file-for-fake-video-capture=${CAMERA_FILE}`,
];
