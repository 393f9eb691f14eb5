import type { Command } from 'commander';
import { type MeasureFlags, repeated } from '../measure/flags';
import { withReferenceOptions } from '../measure/reference-options';

export function addMeasure(program: Command): void {
  const command = program
    .command('measure')
    .description('measure between spots and toys in a photo, by the printed sheet or a tape in it')
    .argument('<photo>', 'a JPEG, PNG, WebP, AVIF or HEIC file');
  withReferenceOptions(command)
    .option('--point <X,Y>', 'a spot on the floor; give it once for each', repeated('--point'))
    .option(
      '--toy <X,Y[,Z]>',
      'a pixel on a toy, and the height in cm of what it stands on; once for each',
      repeated('--toy'),
    )
    .option('--find', 'list everything that stands or lies on the floor')
    .option('--annotate <OUT.png>', 'write the photo with what was measured drawn on it')
    .option('--debug <DIR>', "write each stage's picture into this folder")
    .option('--json', 'print JSON')
    .action(async (photo: string, flags: MeasureFlags) => (await import('../measure/measure')).measure(photo, flags));
}
