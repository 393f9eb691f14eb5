import { fileURLToPath } from 'node:url';

/** A file that comes with the command. In a checkout this module is in src/cli, and in the package in build/cli. */
export const packageFile = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));
