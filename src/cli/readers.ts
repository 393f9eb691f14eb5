import { readFile } from 'node:fs/promises';
import type { Readers } from '../vision/calibrate/calibration';
import { loadTapeReader } from '../vision/calibrate/tape/read/network';
import { startOpenCv } from '../vision/image/opencv';
import { packageFile } from './package-files';

export async function loadReaders(): Promise<Readers> {
  const [cv, tapes] = await Promise.all([
    startOpenCv(),
    readFile(packageFile('models/tape-reader.bin')).then(loadTapeReader),
  ]);
  return { cv, tapes };
}
