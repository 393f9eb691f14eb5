import { readFileSync } from 'node:fs';
import { join } from 'node:path';

// Samples are what released versions wrote. They are never edited or made again: a new version adds a new one.

export const samplePath = (name: string) => join(import.meta.dirname, 'samples', name);
export const SAMPLE_BACKUP = readFileSync(samplePath('backup-1.zip'));
