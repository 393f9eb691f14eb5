import type { Command } from 'commander';
import { withReferenceOptions } from '../measure/reference-options';
import type { ScanFlags } from '../scan/scan';

export function addScan(program: Command): void {
  const command = program
    .command('scan')
    .description('find every unit, part and piece of terrain in a video of a walk round a still battlefield')
    .argument('<video>', 'a video file, such as MP4, MOV or WebM; pixels and gravity belong to its first frame');
  withReferenceOptions(command)
    .option('--annotate <OUT.png>', 'write a picture of the field from above')
    .option('--json', 'print JSON')
    .action(async (video: string, flags: ScanFlags) => (await import('../scan/scan')).scan(video, flags));
}
