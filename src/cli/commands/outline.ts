import type { Command } from 'commander';
import { type OutlineFlags, repeated } from '../measure/flags';

export function addOutline(program: Command): void {
  program
    .command('outline')
    .description('outline toys in a photo; needs no sheet or tape')
    .argument('<photo>', 'a JPEG, PNG, WebP, AVIF or HEIC file')
    .option('--toy <X,Y>', 'a pixel on a toy; give it once for each', repeated('--toy'))
    .option('--find', 'outline everything, with no tap')
    .option('--out <CUTOUT.png>', 'write the first toy on a transparent background')
    .option('--json', 'print JSON')
    .action(async (photo: string, flags: OutlineFlags) => (await import('../measure/outline')).outline(photo, flags));
}
