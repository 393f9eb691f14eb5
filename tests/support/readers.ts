import { loadReaders } from '../../src/cli/readers';

export const readers = await loadReaders();
