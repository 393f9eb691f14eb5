import { readFile } from 'node:fs/promises';
import { startOutliner } from '../vision/outline/network-outliner';
import type { Outliner } from '../vision/outline/outliner';

export const readWeights = (): Promise<Uint8Array> => readFile(new URL('../../models/outliner.bin', import.meta.url));

export const loadOutliner = async (): Promise<Outliner> => startOutliner(await readWeights());
