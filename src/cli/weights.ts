import { readFile } from 'node:fs/promises';
import { startOutliner } from '../vision/outline/network-outliner';
import type { Outliner } from '../vision/outline/outliner';
import { packageFile } from './package-files';

export const readWeights = (): Promise<Uint8Array> => readFile(packageFile('models/outliner.bin'));

export const loadOutliner = async (): Promise<Outliner> => startOutliner(await readWeights());
